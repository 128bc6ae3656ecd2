#include <algorithm>
#include <memory>

#include "cli/commands.hpp"
#include "cli/table.hpp"
#include "cli/work.hpp"
#include "core/remembered_slots.hpp"

namespace shardtune::cli {
namespace {

Table work_by_study(const Plan& plan, const std::vector<Slot>& slots) {
  std::map<const Study*, Work> works;
  for (const Slot& slot : slots) works[slot.study].add(plan, slot);
  Table table{{"study", "slots", "candidates", "to try", "work"}};
  for (const auto& [study, work] : works) {
    table.push_back({study->name, std::to_string(work.slots), fmt::format("{:.0f}", work.candidates),
                     fmt::format("{:.0f}", work.trials), work.time_text()});
  }
  return table;
}

void print_plan(const Plan& plan) {
  const std::vector<Slot> slots = slots_to_tune(plan);
  print(table_text(work_by_study(plan, slots)) + "\n\n" + plan_summary(plan, slots));
  if (plan.shards > 1) {
    std::map<int, Work> shards;
    for (const Slot& slot : slots) shards[slot.shard].add(plan, slot);
    Work most;
    for (const auto& [shard, work] : shards) most.seconds = std::max(most.seconds, work.seconds);
    print(fmt::format("{} of the shards have slots, and the largest has {} of work", shards.size(), most.time_text()));
  }
  print("Work is an estimate from each study's COST, for one core. A shard compiles on all of its cores.");
  if (plan.time_budget > 0 && plan.strategy == "guided")
    print(fmt::format("SHARDTUNE_TIME_BUDGET ends each shard's searches after about {} s.", plan.time_budget));
}

void add_plan(CLI::App& app) {
  const auto build_directory = std::make_shared<std::string>();
  CLI::App* command = add_command(app, "plan", "Say how many slots and candidates a run has, and how much work it is",
                                  {"-B build/tune-host"});
  add_build_directory(*command, *build_directory, "The configured build tree");
  command->callback([build_directory] { print_plan(read_plan(*build_directory)); });
}

const Registration plan_command(add_plan);

}  // namespace
}  // namespace shardtune::cli
