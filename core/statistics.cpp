#include "core/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shardtune {
namespace {

// The sign test: how many of the smallest samples can all lie below the median by chance.
std::size_t doubtful_samples(std::size_t count) {
  constexpr double risk = 0.005;
  const auto n = static_cast<double>(count);
  double log_term = -n * std::log(2.0);
  double tail = std::exp(log_term);
  std::size_t k = 0;
  while (tail <= risk) {
    ++k;
    log_term += std::log((n - static_cast<double>(k) + 1) / static_cast<double>(k));
    tail += std::exp(log_term);
  }
  return k;
}

}  // namespace

double quantile(std::vector<double> samples, double fraction) {
  std::ranges::sort(samples);
  const double position = fraction * static_cast<double>(samples.size() - 1);
  const auto below = static_cast<std::size_t>(position);
  return std::lerp(samples[below], samples[std::min(below + 1, samples.size() - 1)], position - std::floor(position));
}

double median(std::vector<double> samples) { return quantile(std::move(samples), 0.5); }

double geometric_mean(const std::vector<double>& values) {
  double logarithms = 0;
  for (const double value : values) logarithms += std::log(value);
  return std::exp(logarithms / static_cast<double>(values.size()));
}

double score(const std::vector<Workload>& workloads, const std::vector<double>& times) {
  double sum = 0;
  double weights = 0;
  for (std::size_t i = 0; i < workloads.size(); ++i) {
    if (workloads[i].weight > 0) sum += workloads[i].weight * std::log(times[i]);
    weights += workloads[i].weight;
  }
  return std::exp(sum / weights);
}

double Speedup::noise() const { return (high - low) / 2 / median; }

Speedup speedup(const std::vector<double>& baseline, const std::vector<double>& challenger) {
  std::vector<double> ratios;
  for (std::size_t i = 0; i < std::min(baseline.size(), challenger.size()); ++i)
    ratios.push_back(baseline[i] / challenger[i]);
  std::ranges::sort(ratios);
  const std::size_t rank = doubtful_samples(ratios.size());
  if (rank == 0) return {median(ratios), 0, std::numeric_limits<double>::infinity()};
  return {median(ratios), ratios[rank - 1], ratios[ratios.size() - rank]};
}

bool beats(const Speedup& speedup, double gain) { return speedup.median >= 1 + gain && speedup.low > 1 + (gain / 2); }

}  // namespace shardtune
