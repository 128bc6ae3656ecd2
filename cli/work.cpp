#include "cli/work.hpp"

#include <set>

namespace shardtune::cli {

void Work::add(const Plan& plan, const Slot& slot) {
  ++slots;
  candidates += slot.candidates;
  trials += expected_trials(plan, slot);
  seconds += slot.cost;
}

std::string Work::time_text() const {
  if (seconds < 120) return fmt::format("{:.0f} s", seconds);
  return seconds < 7200 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

std::string plan_summary(const Plan& plan, const std::vector<Slot>& slots) {
  std::set<const Study*> studies;
  Work all;
  for (const Slot& slot : slots) {
    studies.insert(slot.study);
    all.add(plan, slot);
  }
  return fmt::format("Plan: studies {}, slots {}, candidates {:.0f}, shards {}; {} tries about {:.0f}, in {} of work",
                     studies.size(), all.slots, all.candidates, plan.shards, plan.strategy, all.trials,
                     all.time_text());
}

}  // namespace shardtune::cli
