#pragma once

#include <string>
#include <vector>

#include "core/plan.hpp"
#include "core/space.hpp"

namespace shardtune {

// A slot that this build tree tunes.
struct Slot {
  const Study* study = nullptr;
  const Toolchain* toolchain = nullptr;
  Assignment selectors;
  double candidates = 0;  // about how many it has
  double cost = 0;        // about how many seconds it takes to compile and measure those that the strategy tries
  int shard = 0;
  std::string after_config;  // what @after@ stands for; the runner sets it once that study's slot is decided

  [[nodiscard]] std::string benchmark_of(const Candidate& candidate) const {
    return substitute(study->benchmark_of(selectors, candidate), {{"after", after_config}});
  }

  [[nodiscard]] Space space() const { return {*study, selectors, toolchain->limits}; }

  // "device_scan value_type=int"
  [[nodiscard]] std::string name() const;
};

// Whether a search picks among the slot's candidates. Otherwise all are tried.
bool is_searched(const Plan& plan, const Slot& slot);

// About how many of its candidates the strategy tries.
double expected_trials(const Plan& plan, const Slot& slot);

// Gives each cost a shard, so that the shards' sums are close. The same on every machine.
std::vector<int> balance(const std::vector<double>& costs, int shards);

// The slots of all shards, in the order of their declaration. A slot that follows another study's comes after it,
// in the same shard.
std::vector<Slot> planned_slots(const Plan& plan);

}  // namespace shardtune
