#include "runner/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace shardtune {
namespace {

constexpr std::size_t most_waiting = 48;

// A search gains most from its first candidates, so when time is short a dear slot gets less than its cost.
double weight(const Slot& slot) { return std::sqrt(slot.cost); }

}  // namespace

Schedule::Schedule(const std::vector<Slot>& slots, std::size_t jobs, double time_budget)
    : order_(slots.size()), jobs_(jobs), time_budget_(time_budget) {
  // A host slot cannot compile while another is timed, so nothing is gained by mixing them.
  const bool on_host = std::ranges::any_of(slots, [](const Slot& slot) { return slot.toolchain->on_host(); });
  slots_at_once_ = on_host ? 1 : jobs + std::min(3 * jobs, most_waiting);
  opening_size_ = round_size();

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

// Slots share work, not waiting time: every round waits alike for a compiler, whatever it then costs.
bool Schedule::affords_round(const Slot& slot, std::size_t tried, double elapsed) {
  if (time_budget_ == 0) return true;
  const double halfway_through_it = static_cast<double>(tried) + (static_cast<double>(round_size()) / 2);
  const std::scoped_lock lock(mutex_);
  work_under_way_[&slot] = static_cast<double>(tried) * slot.study->cost;
  double work_so_far = work_finished_;
  for (const auto& [other, work] : work_under_way_) work_so_far += work;
  const double for_the_unfinished = (work_so_far * time_budget_ / elapsed) - work_finished_;
  return elapsed < time_budget_ &&
         halfway_through_it * slot.study->cost < for_the_unfinished * weight(slot) / weight_left_;
}

std::size_t Schedule::jobs_per_slot() const {
  const std::scoped_lock lock(mutex_);
  const std::size_t under_way = std::clamp<std::size_t>(order_.size() - compiled_.size(), 1, slots_at_once_);
  return (jobs_ + under_way - 1) / under_way;
}

// Small rounds learn sooner. Where cores are idle, larger ones take hardly longer.
std::size_t Schedule::round_size() const { return std::clamp<std::size_t>(2 * jobs_per_slot(), 4, 8); }

void Schedule::compiled(const Slot& slot) {
  const std::scoped_lock lock(mutex_);
  compiled_.insert(&slot);
}

void Schedule::finished(const Slot& slot) {
  compiled(slot);
  const std::scoped_lock lock(mutex_);
  weight_left_ -= weight(slot);
  work_finished_ += work_under_way_[&slot];
  work_under_way_.erase(&slot);
}

}  // namespace shardtune
