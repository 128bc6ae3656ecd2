#pragma once

#include <vector>

#include "runner/sampler.hpp"

namespace shardtune {

// A winner may be at most this much slower than the incumbent on any one workload.
inline constexpr double worst_allowed_slowdown = 1.05;

// Noise only ever adds time, so a few samples are best summed up by their fast end.
double racing_score(const Trial& trial, const std::vector<Workload>& workloads);

// A candidate's first, checked samples.
Trial screen(const Candidate& candidate, const std::vector<Workload>& workloads, const Sampler& sample);

// Spends further samples on the close candidates. Returns those worth a place in the final, best first.
std::vector<Candidate> race(std::vector<Trial>& trials, const Candidate& incumbent,
                            const std::vector<Workload>& workloads, const Sampler& sample);

}  // namespace shardtune
