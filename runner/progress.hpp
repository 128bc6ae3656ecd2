#pragma once

#include <functional>
#include <mutex>
#include <string>

#include "core/shards.hpp"
#include "runner/slot_tuner.hpp"
#include "runner/stopwatch.hpp"

namespace shardtune {

// Takes whole lines. Nothing is redrawn, so a terminal and a log read the same.
using Print = std::function<void(const std::string& line)>;

// "1:05 left", from how long the work that is done has taken, and from the budget in seconds if there is one.
std::string time_left(const Stopwatch& stopwatch, double share_done, double budget = 0);

// A line for each finished slot, with the slots done, the best gain so far and the time left.
class Progress {
 public:
  Progress(const std::vector<Slot>& slots, double time_budget, Print print);

  void finished(const Slot& slot, const TunedSlot& tuned);

 private:
  Print print_;
  Stopwatch stopwatch_;
  std::mutex mutex_;
  std::size_t slots_;
  double time_budget_;
  std::size_t done_ = 0;
  double cost_done_ = 0;
  double cost_left_ = 0;
  double best_gain_ = 1;
};

}  // namespace shardtune
