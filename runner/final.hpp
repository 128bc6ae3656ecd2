#pragma once

#include <optional>
#include <set>
#include <vector>

#include "core/verdict.hpp"
#include "runner/sampler.hpp"
#include "runner/stakes.hpp"

namespace shardtune {

struct FinalResult {
  std::optional<Verdict> verdict;  // nothing if every finalist failed
  std::vector<Trial> finalists;
  // If no challenger won: those that are faster but lose on some workload, where they kept others from their chance.
  std::set<Candidate> in_the_way;
};

// Measures the finalists afresh, in turns, until the outcome is clear. The incumbent and the default are
// among them, unless they have failed or are no longer allowed.
FinalResult hold_final(const std::vector<Candidate>& finalists, const Stakes& stakes,
                       const std::vector<Workload>& workloads, const Sampler& sample);

}  // namespace shardtune
