#include "runner/shard.hpp"

#include <algorithm>

#include "runner/parallel.hpp"
#include "runner/proposer.hpp"

namespace shardtune {
namespace {

std::vector<Slot> slots_in(const Plan& plan, std::optional<int> shard) {
  std::vector<Slot> slots = planned_slots(plan);
  std::erase_if(slots, [&](const Slot& slot) { return shard && slot.shard != *shard; });
  return slots;
}

}  // namespace

std::vector<Target> present_targets(const Plan& plan) {
  std::set<Path> workers;
  std::vector<Target> targets;
  for (const auto& [study, toolchain] : plan.studies) {
    if (toolchain && workers.insert(toolchain->worker).second) targets.push_back(Supervisor(*toolchain).target());
  }
  return targets;
}

void build_first_rounds(const Plan& plan, const Print& print) {
  constexpr double seconds_between_lines = 5;
  const std::vector<Slot> slots = slots_in(plan, plan.current_shard);
  const auto evidence = read_evidence(plan);
  std::vector<Modules::Order> orders;
  orders.reserve(slots.size());
  for (const Slot& slot : slots) orders.push_back({&slot, Proposer(slot, evidence.at(slot.study)).next_round()});

  const Forecast forecast;
  double last_line = 0;
  Modules(plan).build(orders, [&](std::size_t done, std::size_t total) {
    if (done < total && forecast.seconds_passed() < last_line + seconds_between_lines) return;
    last_line = forecast.seconds_passed();
    print(fmt::format("[{}/{} candidates compiled, {}]", done, total,
                      forecast.time_left(static_cast<double>(done), static_cast<double>(total - done))));
  });
}

void run_shard(const Plan& plan, int shard, const Print& print) {
  if (shard < 0 || shard >= plan.shards)
    fail("there is no shard {}; the plan has shards 0 to {}", shard, plan.shards - 1);
  const std::vector<Slot> slots = slots_in(plan, shard);
  const auto evidence = read_evidence(plan);
  Modules modules(plan);

  // A missing or wrong device is refused before any work.
  std::map<Path, Supervisor> supervisors;
  for (const Slot& slot : slots) {
    const auto [found, is_new] = supervisors.try_emplace(slot.toolchain->worker, *slot.toolchain);
    if (is_new) print(fmt::format("Tuning on {}", found->second.target().describe()));
  }

  ShardFile file{shard, plan.shards, std::vector<SlotResult>(slots.size())};
  Progress progress(slots, print);
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const Slot& slot = slots[i];
    TunedSlot tuned = tune_slot(plan, slot, evidence.at(slot.study), modules, supervisors.at(slot.toolchain->worker));
    progress.finished(slot, tuned);
    file.slots[i] = std::move(tuned.result);
  }

  const Path path = shard_file_path(plan, shard);
  replace_file(path, shard_file_text(file));
  const auto failed = std::ranges::count_if(file.slots, [](const SlotResult& result) { return !result.verdict; });
  if (failed > 0)
    fail("{} of {} slots have no winner; {} has each candidate's cause", failed, slots.size(), path.string());
  print(fmt::format("Wrote {}", path.string()));
}

}  // namespace shardtune
