#pragma once

#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "core/shards.hpp"

namespace shardtune {

// Shares a shard's cores and time among its slots, several of which are under way at once, so that
// some compile while one is measured, and others queue for a compiler and share its next source.
class Schedule {
 public:
  // A `time_budget` of 0 is no limit.
  Schedule(const std::vector<Slot>& slots, std::size_t jobs, double time_budget);

  // Positions in `slots`. Studies take turns, so that a slot can learn from earlier ones of its study;
  // a slot comes after the one that it follows.
  [[nodiscard]] const std::vector<std::size_t>& order() const { return order_; }

  [[nodiscard]] std::size_t slots_at_once() const { return slots_at_once_; }

  // Notes that the slot has tried so many candidates, and says whether its share of the time budget has room for
  // another round. `elapsed` is the shard's time so far, in seconds.
  bool affords_round(const Slot& slot, std::size_t tried, double elapsed);

  // The compilers that a slot can keep busy; more as the shard runs out of slots that compile.
  std::size_t jobs_per_slot() const;

  // How many candidates a search proposes at a time.
  std::size_t round_size() const;

  // Of a search's first round. It does not change, so that the build step can foresee that round.
  [[nodiscard]] std::size_t opening_size() const { return opening_size_; }

  // The slot needs no more compilers.
  void compiled(const Slot& slot);

  void finished(const Slot& slot);

 private:
  std::vector<std::size_t> order_;
  std::size_t jobs_;
  std::size_t slots_at_once_;
  std::size_t opening_size_;
  double time_budget_;
  mutable std::mutex mutex_;
  std::set<const Slot*> compiled_;
  double weight_left_ = 0;
  // Work is counted in the studies' COST.
  std::map<const Slot*, double> work_under_way_;
  double work_finished_ = 0;
};

}  // namespace shardtune
