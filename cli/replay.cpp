#include "runner/search/replay.hpp"

#include <limits>
#include <memory>

#include "cli/commands.hpp"

namespace shardtune::cli {
namespace {

void add_replay(CLI::App& app) {
  struct Options {
    std::string space;
    std::vector<std::string> traces;
    search::ReplayOptions replay;
  };
  const auto options = std::make_shared<Options>();
  const CLI::Validator positive = within(1, std::numeric_limits<int>::max());
  CLI::App* replay =
      add_command(app, "replay", "Run the guided search over a table of measured times",
                  {"gemm.csv --budget 100 --seed 1", "gemm.csv --budget 50 --warm-start gemm_on_another_gpu.csv"});
  replay->add_option("space", options->space, "A CSV file with a column per parameter, status and time_ms")
      ->type_name("FILE")
      ->required();
  replay->add_option("--budget", options->replay.budget, "How many rows to ask for")->required()->check(positive);
  replay->add_option("--seed", options->replay.seed, "Seeds the search")->capture_default_str();
  replay->add_option("--batch", options->replay.batch, "Rows per round")->capture_default_str()->check(positive);
  replay->add_option("--warm-start", options->traces, "A CSV file of rows measured elsewhere; may be repeated")
      ->type_name("FILE")
      ->allow_extra_args(false);
  replay->callback([options] {
    const search::Table table = search::read_table(options->space);
    for (const std::string& path : options->traces) {
      options->replay.precedents.push_back({search::trace_in(table, search::read_table(path))});
      if (options->replay.precedents.back().trace.empty()) {
        warn(fmt::format("{} is not used: each of its rows has a value that {} lacks", path, options->space));
      }
    }
    print(search::replay_json(table, search::replay(table, options->replay)));
  });
}

const Registration replay_command(add_replay);

}  // namespace
}  // namespace shardtune::cli
