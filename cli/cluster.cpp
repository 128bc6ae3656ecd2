#include <fmt/ranges.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/table.hpp"
#include "core/remembered_slots.hpp"
#include "core/text.hpp"
#include "runner/shard_job.hpp"
#include "runner/slurm.hpp"

namespace shardtune::cli {
namespace {

std::vector<std::string> state_row(const ShardState& state) {
  std::string why = state.gaps.empty() ? "" : state.gaps[0].substr(0, state.gaps[0].find('\n'));
  if (state.gaps.size() > 1) why += fmt::format(" (and {} more)", state.gaps.size() - 1);
  return {std::to_string(state.shard), std::string(state.kind_name()),
          fmt::format("{}/{}", state.finished.size(), state.slots), why};
}

void print_status(const std::string& build_directory) {
  const Plan plan = read_plan(build_directory);
  const std::vector<Slot> slots = remembered_slots(plan);
  if (slots.empty()) fail("{} tunes no study", build_directory);
  Table table{{"shard", "state", "slots", "why"}};
  std::vector<int> to_run;
  int running = 0;
  for (const ShardState& state : current_shard_states(plan, slots)) {
    table.push_back(state_row(state));
    if (state.kind == ShardState::Kind::running) {
      ++running;
    } else if (state.kind != ShardState::Kind::done) {
      to_run.push_back(state.shard);
    }
  }
  print(table_text(table));
  const std::string folder = shell_word(build_directory);
  if (to_run.empty() && running == 0) {
    print(fmt::format("Every shard is done. Next:\n  cmake --build {} --target regenerate-configs", folder));
    return;
  }
  if (!to_run.empty()) {
    print(fmt::format("Run one of:\n  ctest --test-dir {0} -R '^tune.shard.({1})$'\n  shardtune submit -B {0}", folder,
                      fmt::join(to_run, "|")));
  }
  fail("the results are incomplete: of {} shards, {} running and {} to run", table.size() - 1, running, to_run.size());
}

void print_slots(const std::string& build_directory, int shards) {
  Plan plan = read_plan(build_directory);
  if (shards > 0) plan.shards = shards;
  print("shard\tseconds\tslot");
  for (const Slot& slot : planned_slots(plan)) print(fmt::format("{}\t{:.6g}\t{}", slot.shard, slot.cost, slot.name()));
}

void add_cluster_commands(CLI::App& app) {
  struct Options {
    std::string build_directory;
    int shards = 0;
    Submission submission;
  };
  const auto options = std::make_shared<Options>();
  const auto add = [&](const char* name, const char* description, const char* example) {
    CLI::App* command = app.add_subcommand(name, description)->footer(std::string("Example: ") + example);
    command->add_option("-B,--build-dir", options->build_directory, "The configured build tree")->required();
    return command;
  };

  add("status", "Say which shards are done, running, failed, stale or missing, and what to run",
      "shardtune status -B build/tune-gfx90a")
      ->callback([options] { print_status(options->build_directory); });

  CLI::App* slots = add("slots", "List each slot with its shard and expected seconds",
                        "shardtune slots -B build/tune-gfx90a --shards 64");
  slots->add_option("--shards", options->shards, "As if there were this many")->check(CLI::Range(1, 100'000));
  slots->callback([options] { print_slots(options->build_directory, options->shards); });

  CLI::App* submit = add("submit", "Submit the unfinished shards to Slurm, and a job that regenerates the configs",
                         "shardtune submit -B build/tune-gfx90a -- --partition=mi210 --gres=gpu:1 --cpus-per-task=16");
  submit->add_option("--at-once", options->submission.at_once, "The most shards that run together")
      ->check(CLI::Range(1, 100'000));
  submit
      ->add_option("--regenerate-option", options->submission.regenerate_options,
                   "An sbatch option for the regenerating job alone; may be repeated")
      ->allow_extra_args(false);
  submit->add_option("sbatch-options", options->submission.options, "After --: options for sbatch, for both jobs");
  submit->callback([options] { submit_shards(read_plan(options->build_directory), options->submission, print); });
}

const Registration cluster_commands(add_cluster_commands);

}  // namespace
}  // namespace shardtune::cli
