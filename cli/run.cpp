#include <memory>

#include "cli/commands.hpp"
#include "runner/shard.hpp"

namespace shardtune::cli {
namespace {

void add_run(CLI::App& app) {
  struct Options {
    std::string build_directory;
    int shard = 0;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* run = add_command(app, "run", "Tune one shard and write its result file, as the test tune.shard.<i> does",
                              {"-B build/tune-host --shard 0"});
  add_build_directory(*run, options->build_directory, "The built tree");
  run->add_option("--shard", options->shard, "The shard, from 0")->required();
  run->callback([options] { run_shard(read_plan(options->build_directory), options->shard, print); });
}

const Registration run_command(add_run);

}  // namespace
}  // namespace shardtune::cli
