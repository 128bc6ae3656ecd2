#pragma once

#include <functional>

#include "core/trial.hpp"

namespace shardtune {

// Adds `samples` samples on one workload to the trial, or sets its failure. `check` also verifies its output.
using Sampler = std::function<void(Trial& trial, std::size_t workload, int samples, bool check)>;

}  // namespace shardtune
