#pragma once

#include <optional>
#include <vector>

#include "core/verdict.hpp"
#include "runner/sampler.hpp"

namespace shardtune {

struct Lineup {
  Candidate incumbent;
  Candidate default_candidate;
  std::vector<Candidate> finalists;  // with the two above, unless they have failed or are no longer allowed
  double min_gain = 0;               // what it takes to replace the incumbent, as a fraction
};

struct FinalResult {
  std::optional<Verdict> verdict;  // nothing if every finalist failed
  std::vector<Trial> finalists;
};

// Measures the finalists afresh, in turns, until the outcome is clear.
FinalResult hold_final(const Lineup& lineup, const std::vector<Workload>& workloads, const Sampler& sample);

}  // namespace shardtune
