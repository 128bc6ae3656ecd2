#include <cstdio>
#include <limits>
#include <memory>

#include "cli/commands.hpp"
#include "runner/solo.hpp"

namespace shardtune::cli {
namespace {

void add_try(CLI::App& app) {
  struct Options {
    std::string build_directory;
    SoloChoice choice;
    std::vector<std::string> under;
    bool only_print = false;
  };
  const auto options = std::make_shared<Options>();
  SoloChoice& choice = options->choice;
  CLI::App* command = add_command(app, "try", "Run one candidate alone, as under a profiler or a debugger",
                                  {"-B build/tune-host transpose T=uint32_t",
                                   "-B build/tune-host transpose T=uint32_t tile_rows=16 --under 'gdb --args'"});
  add_build_directory(*command, options->build_directory, "The built tree");
  command->add_option("study", choice.study, "The study")->required();
  command->add_option("values", choice.values,
                      "name=value for each selector, and for parameters that differ from the incumbent");
  command->add_flag("--default", choice.from_default, "Start from the default, not from the incumbent");
  command->add_option("--workload", choice.workload, "The workload; the first that is scored if left out")
      ->type_name("NAME");
  command->add_option("--size", choice.size, "In place of the workload's first argument")
      ->check(within(0, std::numeric_limits<std::int64_t>::max()));
  command->add_option("--trials", choice.trials, "Timed launches of a benchmark; 10 if left out")
      ->check(within(1, 10'000'000));
  command->add_option("--under", options->under, "The profiler or debugger to run it with, and its arguments")
      ->type_name("COMMAND")
      ->delimiter(' ')
      ->allow_extra_args(false);
  command->add_flag("--print", options->only_print, "Print the command and do not run it");
  command->callback([options] {
    Solo solo = prepare_solo(read_plan(options->build_directory), options->choice);
    solo.command.arguments.insert(solo.command.arguments.begin(), options->under.begin(), options->under.end());
    std::fputs((solo.description + "\n").c_str(), stderr);
    if (!options->only_print) become(solo.command, solo.surroundings);
    print(shell_line(solo));
  });
}

const Registration try_command(add_try);

}  // namespace
}  // namespace shardtune::cli
