#pragma once

#include <string>
#include <vector>

#include "core/shards.hpp"

namespace shardtune::cli {

// What some slots are expected to take.
struct Work {
  std::size_t slots = 0;
  double candidates = 0;
  double trials = 0;
  double seconds = 0;

  void add(const Plan& plan, const Slot& slot);

  // "40 s", "12 min" or "8.3 h".
  [[nodiscard]] std::string time_text() const;
};

// One line on all shards, after the constraints and SHARDTUNE_SLOTS.
std::string plan_summary(const Plan& plan, const std::vector<Slot>& slots);

}  // namespace shardtune::cli
