#include "runner/shard.hpp"

#include <algorithm>

#include "core/parallel_for.hpp"
#include "core/remembered_slots.hpp"
#include "runner/compile_jobs.hpp"
#include "runner/proposer.hpp"
#include "runner/shard_job.hpp"
#include "runner/succession.hpp"

namespace shardtune {
namespace {

std::vector<Slot> slots_in(const Plan& plan, std::optional<int> shard) {
  std::vector<Slot> slots = remembered_slots(plan);
  std::erase_if(slots, [&](const Slot& slot) { return shard && slot.shard != *shard; });
  return slots;
}

// The slots that a shard starts with have no others to learn from, so their searches' openings can be foreseen.
// Those of a slot with entries are left to the shard, which may find that it has nothing to do. So are all later
// searches: their incumbents then share a batch with their openings, and compile while the device measures.
std::vector<Modules::Order> first_rounds(const Plan& plan, const std::vector<Slot>& slots,
                                         const std::map<const Study*, Evidence>& evidence) {
  const Schedule schedule(slots, compile_jobs(), 0);
  // A shard that compiles anyway can do so while its GPU measures, so it only needs enough listed slots to start on.
  const bool overlaps = std::ranges::any_of(slots, [&](const Slot& slot) { return is_searched(plan, slot); }) &&
                        schedule.slots_at_once() > 1;
  const std::size_t listed_ahead = overlaps ? compile_jobs() / 2 : slots.size();
  std::vector<Modules::Order> orders(slots.size());
  parallel_for(slots.size(), compile_jobs(), [&](std::size_t turn) {
    const Slot& slot = slots[schedule.order()[turn]];
    Modules::Order& order = orders[turn];
    order.slot = &slot;
    // What a follower compiles depends on a winner that is not known yet.
    if (!slot.study->after.empty()) return;
    if (turn >= (is_searched(plan, slot) ? schedule.slots_at_once() : listed_ahead)) return;
    Proposer proposer(plan, slot, evidence.at(slot.study));
    order.candidates = proposer.first_round();
    if (order.candidates.size() == 1)
      std::ranges::move(proposer.opening(schedule.opening_size(), Experience()), std::back_inserter(order.candidates));
  });
  return orders;
}

void tune_slots(const Plan& plan, int shard, std::vector<Slot> slots, const Print& print) {
  const auto evidence = read_evidence(plan);
  Workshop workshop{plan, Modules(plan), Schedule(slots, compile_jobs(), static_cast<double>(plan.time_budget))};

  // A missing or wrong device is refused before any work.
  std::map<Path, Supervisor> supervisors;
  for (const Slot& slot : slots) {
    const auto [found, is_new] = supervisors.try_emplace(slot.toolchain->worker, *slot.toolchain);
    if (is_new) print(fmt::format("Tuning on {}", found->second.target().describe()));
  }

  ShardFile file{shard, plan.shards, std::vector<SlotResult>(slots.size())};
  Progress progress(slots, static_cast<double>(plan.time_budget), print);
  Succession succession(plan, slots);
  parallel_for(slots.size(), workshop.schedule.slots_at_once(), [&](std::size_t turn) {
    const std::size_t i = workshop.schedule.order()[turn];
    Slot& slot = slots[i];
    Supervisor& supervisor = supervisors.at(slot.toolchain->worker);
    // If this slot throws, dropping the promise releases those that wait for it.
    std::promise<Candidate> winner = succession.take_promise(i);
    slot.after_config = succession.await_leader(slot, supervisor.target());
    TunedSlot tuned = tune_slot(workshop, slot, evidence.at(slot.study), supervisor);
    winner.set_value(tuned.result.verdict ? tuned.result.verdict->winner : slot.study->default_candidate());
    workshop.schedule.finished(slot);
    progress.finished(slot, tuned);
    file.slots[i] = std::move(tuned.result);
  });
  file.seconds = workshop.stopwatch.seconds();
  file.studies = outlines_of(plan);

  const Path path = shard_file_path(plan, shard);
  replace_file(path, shard_file_text(file));
  const auto failed = std::ranges::count_if(file.slots, [](const SlotResult& result) { return !result.verdict; });
  if (failed > 0)
    fail("{} of {} slots have no winner; {} has each candidate's cause", failed, slots.size(), path.string());
  print(fmt::format("Wrote {}", path.string()));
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
  std::map<int, std::vector<Slot>> shards;
  for (const Slot& slot : slots_in(plan, plan.current_shard)) shards[slot.shard].push_back(slot);
  const auto evidence = read_evidence(plan);
  std::vector<Modules::Order> orders;
  for (const auto& [shard, slots] : shards)
    std::ranges::move(first_rounds(plan, slots, evidence), std::back_inserter(orders));
  std::ranges::stable_sort(orders, std::less(), [](const Modules::Order& order) { return order.slot->study; });

  const Stopwatch stopwatch;
  double last_line = 0;
  Modules modules(plan);
  modules.build(orders, modules.jobs(), [&](std::size_t done, std::size_t total, double share) {
    if (done < total && stopwatch.seconds() < last_line + seconds_between_lines) return;
    last_line = stopwatch.seconds();
    print(fmt::format("[{}/{} candidates compiled, {}]", done, total, time_left(stopwatch, share)));
  });
}

void run_shard(const Plan& plan, int shard, const Print& print) {
  if (shard < 0 || shard >= plan.shards)
    fail("there is no shard {}; the plan has shards 0 to {}", shard, plan.shards - 1);
  const std::vector<Slot> slots = slots_in(plan, shard);
  run_as_job(plan, shard, slots, print, [&] { tune_slots(plan, shard, slots, print); });
}

}  // namespace shardtune
