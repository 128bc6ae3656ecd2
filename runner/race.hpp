#pragma once

#include <set>
#include <vector>

#include "runner/sampler.hpp"
#include "runner/stakes.hpp"

namespace shardtune {

// Noise only ever adds time, so a few samples are best summed up by their fast end.
double racing_score(const Trial& trial, const std::vector<Workload>& workloads);

// The time that a search should go by. A trial that loses on some workload cannot win, so it is charged that loss, up
// to the incumbent's time. Otherwise the search would end, content with it, before it had found one that can.
double searching_score(const Trial& trial, const std::vector<Trial>& trials, const Stakes& stakes,
                       const std::vector<Workload>& workloads);

// A candidate's first, checked samples.
Trial screen(const Candidate& candidate, const std::vector<Workload>& workloads, const Sampler& sample);

// Spends further samples on the close candidates that are not barred. Returns those worth a place in the final, best
// first.
std::vector<Candidate> race(std::vector<Trial>& trials, const std::set<Candidate>& barred, const Stakes& stakes,
                            const std::vector<Workload>& workloads, const Sampler& sample);

}  // namespace shardtune
