#pragma once

#include <vector>

#include "core/study.hpp"

namespace shardtune {

// Interpolates between the samples; there must be at least one.
double quantile(std::vector<double> samples, double fraction);
double median(std::vector<double> samples);

double geometric_mean(const std::vector<double>& values);

// The weighted geometric mean of one time per workload. Times of weight 0 are not looked at.
double score(const std::vector<Workload>& workloads, const std::vector<double>& times);

// How many times as fast one thing is as another. The true median lies above `low`, and below
// `high`, each with 99.5% confidence, whatever the shape of the noise.
struct Speedup {
  double median = 1;
  double low = 0;
  double high = 0;

  // Half the width of the interval, as a fraction.
  [[nodiscard]] double noise() const;
};

// From times taken in pairs. Fewer than eight pairs bound nothing.
Speedup speedup(const std::vector<double>& baseline, const std::vector<double>& challenger);

// The noise gate: the gain, a fraction, is reached, and half of it is beyond doubt.
bool beats(const Speedup& speedup, double gain);

}  // namespace shardtune
