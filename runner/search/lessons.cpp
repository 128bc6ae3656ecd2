#include "runner/search/lessons.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/statistics.hpp"

namespace shardtune::search {
namespace {

// A model's work grows with the cube of its data.
constexpr std::size_t best_kept = 128;
constexpr std::size_t latest_kept = 96;

// Each time over the best. A failure counts as poor but not dreadful, since the best often lies next to a limit.
std::vector<double> slowdowns_in(const Trace& trace) {
  std::vector<double> times;
  for (const Observation& observation : trace) {
    if (observation.seconds) times.push_back(*observation.seconds);
  }
  if (times.empty()) return {};
  const double best = std::ranges::min(times);
  const double failure = std::max(quantile(times, 0.75), 1.2 * best);
  std::vector<double> slowdowns;
  for (const Observation& observation : trace) slowdowns.push_back(observation.seconds.value_or(failure) / best);
  return slowdowns;
}

}  // namespace

Lessons lessons_of(const Trace& trace) {
  const std::vector<double> slowdowns = slowdowns_in(trace);
  if (slowdowns.empty()) return {};
  std::vector<std::size_t> order(trace.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return slowdowns[i]; });

  // The cost is a power of the speed, chosen so that flat and steep spaces look alike.
  const double power = std::clamp(0.5 / (std::log(median(slowdowns)) + 1e-3), 0.3, 8.0);
  Lessons lessons;
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    const std::size_t i = order[rank];
    if (rank >= best_kept && i + latest_kept < trace.size()) continue;
    lessons.points.push_back(trace[i].point);
    lessons.costs.push_back(static_cast<float>((1 - std::pow(slowdowns[i], -power)) / power));
  }

  std::vector<float>& costs = lessons.costs;
  const auto count = static_cast<float>(costs.size());
  const float mean = std::accumulate(costs.begin(), costs.end(), 0.0F) / count;
  for (float& cost : costs) cost -= mean;
  lessons.unit = std::sqrt(std::inner_product(costs.begin(), costs.end(), costs.begin(), 0.0F) / count) + 1e-6F;
  for (float& cost : costs) cost /= lessons.unit;
  return lessons;
}

}  // namespace shardtune::search
