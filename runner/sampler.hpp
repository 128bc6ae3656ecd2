#pragma once

#include <functional>
#include <vector>

#include "core/trial.hpp"

namespace shardtune {

// Samples that are to be added to a trial.
struct Take {
  Trial* trial;
  std::size_t workload = 0;
  int samples = 1;
  bool check = false;  // whether its output is verified as well
};

// Does the takes in order. One that fails sets its trial's failure, and that trial's further takes are left out.
using Sampler = std::function<void(const std::vector<Take>& takes)>;

}  // namespace shardtune
