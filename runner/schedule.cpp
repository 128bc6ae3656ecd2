#include "runner/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace shardtune {
namespace {

constexpr std::size_t most_waiting = 48;

// A search gains most from its first candidates, so when time is short a dear slot gets less than its cost.
double weight(const Slot& slot) { return std::sqrt(slot.cost); }

}  // namespace

Schedule::Schedule(const std::vector<Slot>& slots, std::size_t jobs, double time_budget)
    : order_(slots.size()), jobs_(jobs), slots_left_(slots.size()) {
  // A host slot cannot compile while another is timed, so nothing is gained by mixing them.
  const bool on_host = std::ranges::any_of(slots, [](const Slot& slot) { return slot.toolchain->on_host(); });
  slots_at_once_ = on_host ? 1 : jobs + std::min(3 * jobs, most_waiting);
  if (time_budget > 0)
    end_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(time_budget));

  std::map<const Study*, double> sizes;
  for (const Slot& slot : slots) {
    ++sizes[slot.study];
    weight_left_ += weight(slot);
  }
  std::map<const Study*, double> seen;
  std::map<std::pair<std::string, Assignment>, double> turns;
  const auto turn_of = [&](std::size_t i) -> double& { return turns[{slots[i].study->name, slots[i].selectors}]; };
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const Slot& slot = slots[i];
    const auto earlier = turns.find({slot.study->after, slot.selectors});
    // Long enough after that it seldom has to wait.
    const double ready = earlier == turns.end() ? 0 : earlier->second + 0.1;
    turn_of(i) = std::max(ready, on_host ? 0 : seen[slot.study]++ / sizes[slot.study]);
  }
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::stable_sort(order_, {}, turn_of);
}

Schedule::Clock::time_point Schedule::deadline(const Slot& slot) const {
  if (!end_) return Clock::time_point::max();
  const std::scoped_lock lock(mutex_);
  const double share =
      std::min(1.0, static_cast<double>(slots_at_once_) * weight(slot) / std::max(weight_left_, weight(slot)));
  const Clock::time_point now = Clock::now();
  return now + std::chrono::duration_cast<Clock::duration>((*end_ - now) * share);
}

std::size_t Schedule::jobs_per_slot() const {
  const std::scoped_lock lock(mutex_);
  const std::size_t under_way = std::clamp<std::size_t>(slots_left_, 1, slots_at_once_);
  return (jobs_ + under_way - 1) / under_way;
}

// Small rounds learn sooner. Where cores are idle, larger ones take hardly longer.
std::size_t Schedule::round_size() const { return std::clamp<std::size_t>(2 * jobs_per_slot(), 4, 8); }

void Schedule::finished(const Slot& slot) {
  const std::scoped_lock lock(mutex_);
  --slots_left_;
  weight_left_ -= weight(slot);
}

}  // namespace shardtune
