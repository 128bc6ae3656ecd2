#include <fmt/ranges.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/table.hpp"
#include "core/remembered_slots.hpp"
#include "core/text.hpp"
#include "runner/shard_job.hpp"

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
  const std::vector<Slot> slots = slots_to_tune(plan);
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

void add_status(CLI::App& app) {
  const auto build_directory = std::make_shared<std::string>();
  CLI::App* command =
      add_command(app, "status", "Say which shards are done, running, failed, stale or missing, and what to run",
                  {"-B build/tune-host"});
  add_build_directory(*command, *build_directory, "The built tree");
  command->callback([build_directory] { print_status(*build_directory); });
}

const Registration status_command(add_status);

}  // namespace
}  // namespace shardtune::cli
