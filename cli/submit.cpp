#include <memory>

#include "cli/commands.hpp"
#include "runner/slurm.hpp"

namespace shardtune::cli {
namespace {

void add_submit(CLI::App& app) {
  struct Options {
    std::string build_directory;
    Submission submission;
  };
  const auto options = std::make_shared<Options>();
  Submission& submission = options->submission;
  CLI::App* command =
      add_command(app, "submit", "Submit the unfinished shards to Slurm, and a job that regenerates the configs",
                  {"-B build/tune-gfx90a -- --partition=mi210 --gres=gpu:1 --cpus-per-task=16",
                   "-B build/tune-host --at-once 8 --regenerate-option=--time=5"});
  add_build_directory(*command, options->build_directory, "The built tree, on a file system that the nodes share");
  command->add_option("--at-once", submission.at_once, "The most shards that run together; all if left out")
      ->check(within(1, 100'000));
  command
      ->add_option("--regenerate-option", submission.regenerate_options,
                   "An sbatch option for the regenerating job alone; may be repeated")
      ->allow_extra_args(false);
  command->add_option("sbatch-options", submission.options, "After --: options for sbatch, for both jobs");
  command->callback([options] { submit_shards(read_plan(options->build_directory), options->submission, print); });
}

const Registration submit_command(add_submit);

}  // namespace
}  // namespace shardtune::cli
