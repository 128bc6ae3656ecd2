#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <string>

#include "core/shards.hpp"
#include "runner/slot_tuner.hpp"

namespace shardtune {

// Takes whole lines. Nothing is redrawn, so a terminal and a log read the same.
using Print = std::function<void(const std::string& line)>;

// Time left, from the share of the work that is done.
class Forecast {
 public:
  [[nodiscard]] double seconds_passed() const;
  [[nodiscard]] std::string time_left(double done, double left) const;

 private:
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

// A line for each finished slot, with the slots done, the best gain so far and the time left.
class Progress {
 public:
  Progress(const std::vector<Slot>& slots, Print print);

  void finished(const Slot& slot, const TunedSlot& tuned);

 private:
  Print print_;
  Forecast forecast_;
  std::mutex mutex_;
  std::size_t slots_;
  std::size_t done_ = 0;
  double cost_done_ = 0;
  double cost_left_ = 0;
  double best_gain_ = 1;
};

}  // namespace shardtune
