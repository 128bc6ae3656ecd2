#include <memory>

#include "cli/commands.hpp"
#include "runner/fingerprint.hpp"
#include "runner/shard.hpp"

namespace shardtune::cli {
namespace {

void add_build_steps(CLI::App& app) {
  struct Options {
    std::string build_directory;
    std::string stamp;
    std::string header;
    int shard = 0;
  };
  const auto options = std::make_shared<Options>();
  const auto add_step = [&](const char* name, const char* description) {
    CLI::App* step = app.add_subcommand(name, description)->group("Steps that CMake and CTest run for you");
    step->add_option("-B,--build-dir", options->build_directory, "The configured build tree")->required();
    return step;
  };

  CLI::App* fingerprint = add_step("fingerprint", "Record each study's compile command and inputs");
  fingerprint->add_option("--stamp", options->stamp, "The file whose depfile, STAMP.d, lists the inputs")->required();
  fingerprint->callback([options] { write_recipes(read_plan(options->build_directory), options->stamp); });

  add_step("build", "Compile each slot's first round of candidates")->callback([options] {
    build_first_rounds(read_plan(options->build_directory), print);
  });

  CLI::App* run = add_step("run", "Tune one shard and write its result file");
  run->add_option("--shard", options->shard, "The shard, from 0")->required();
  run->callback([options] { run_shard(read_plan(options->build_directory), options->shard, print); });

  CLI::App* target = add_step("target", "Print the macros that pick this machine's entries in a header");
  target->add_option("--header", options->header, "Write them to this file instead, as definitions");
  target->callback([options] {
    std::string definitions;
    for (const Target& present : present_targets(read_plan(options->build_directory))) {
      definitions += fmt::format("#define {}\n", present.macro());
      if (options->header.empty()) print(present.macro());
    }
    if (!options->header.empty()) replace_file(options->header, definitions);
  });
}

const Registration build_step_commands(add_build_steps);

}  // namespace
}  // namespace shardtune::cli
