#pragma once

#include <vector>

#include "runner/final.hpp"

namespace shardtune {

// Takes screened trials through the race and the final. `sample` marks a candidate that fails in `trials` too.
FinalResult choose_winner(std::vector<Trial>& trials, const Stakes& stakes, const std::vector<Workload>& workloads,
                          const Sampler& sample);

int count_failures(const std::vector<Trial>& trials);

}  // namespace shardtune
