#include "runner/search/lessons.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/statistics.hpp"

namespace shardtune::search {
namespace {

// A model's work grows with the cube of its data.
constexpr std::size_t most_own = 224;
constexpr std::size_t most_borrowed = 112;
constexpr std::size_t least_share = 32;  // of those, for one precedent

// A short trace says little of how steep its slot is, so all traces together count as this many more observations.
constexpr double pooled_weight = 4;

// The logarithm of each time over the best; none if all failed.
// A failure counts as poor but not dreadful, since the best often lies next to a limit.
std::vector<double> losses_in(const Trace& trace) {
  std::vector<double> times;
  for (const Observation& observation : trace) {
    if (observation.seconds) times.push_back(*observation.seconds);
  }
  if (times.empty()) return {};
  const double best = std::ranges::min(times);
  const double failure = std::max(quantile(times, 0.75), 1.2 * best);
  std::vector<double> losses;
  for (const Observation& observation : trace) losses.push_back(std::log(observation.seconds.value_or(failure) / best));
  return losses;
}

// Positions in a trace, best first. If there are too many, the best and the latest.
std::vector<std::size_t> worth_keeping(const std::vector<double>& losses, std::size_t most) {
  std::vector<std::size_t> order(losses.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return losses[i]; });
  if (order.size() <= most) return order;
  const std::size_t best = most * 4 / 7;
  const auto stale = [&](std::size_t i) { return i + most - best < losses.size(); };
  order.erase(std::remove_if(order.begin() + static_cast<std::ptrdiff_t>(best), order.end(), stale), order.end());
  return order;
}

// The cost is this power of the speed, so that flat and steep slots look alike.
double power_for(const std::vector<double>& losses) { return std::clamp(0.5 / (median(losses) + 1e-3), 0.3, 8.0); }

std::size_t share_among(std::size_t precedents) {
  return std::max(most_borrowed / std::max<std::size_t>(precedents, 1), least_share);
}

}  // namespace

std::vector<Precedent> worth_consulting(std::vector<Precedent> precedents) {
  std::erase_if(precedents, [](const Precedent& precedent) { return losses_in(precedent.trace).empty(); });
  std::ranges::stable_sort(precedents, {}, &Precedent::unlikeness);
  std::size_t count = 0;
  for (std::size_t borrowed = 0; count < precedents.size() && borrowed < most_borrowed; ++count) {
    borrowed += std::min(precedents[count].trace.size(), least_share);
  }
  precedents.resize(count);
  return precedents;
}

Lessons lessons_of(const Trace& own, const std::vector<Precedent>& precedents) {
  std::vector<const Trace*> traces{&own};
  for (const Precedent& precedent : precedents) traces.push_back(&precedent.trace);
  std::vector<std::vector<double>> losses;
  std::vector<double> pooled;
  for (const Trace* trace : traces) {
    losses.push_back(losses_in(*trace));
    pooled.insert(pooled.end(), losses.back().begin(), losses.back().end());
  }
  if (pooled.empty()) return {};
  const double pooled_power = power_for(pooled);

  Lessons lessons;
  double own_power = pooled_power;
  for (int origin = 0; origin < std::ssize(traces); ++origin) {
    const std::vector<double>& loss = losses[origin];
    if (loss.empty()) continue;
    const auto count = static_cast<double>(loss.size());
    const double power = pooled_power * std::pow(power_for(loss) / pooled_power, count / (count + pooled_weight));
    for (const std::size_t i : worth_keeping(loss, origin == 0 ? most_own : share_among(precedents.size()))) {
      lessons.all.push_back({(*traces[origin])[i].point, static_cast<float>(-std::expm1(-power * loss[i])), origin});
    }
    if (origin > 0) continue;
    lessons.own = lessons.all.size();
    own_power = power;
  }

  const auto count = static_cast<float>(lessons.all.size());
  float mean = 0, variance = 0;
  for (const Lesson& lesson : lessons.all) mean += lesson.cost / count;
  for (const Lesson& lesson : lessons.all) variance += (lesson.cost - mean) * (lesson.cost - mean) / count;
  const float deviation = std::sqrt(variance) + 1e-5F;
  for (Lesson& lesson : lessons.all) lesson.cost = (lesson.cost - mean) / deviation;
  lessons.unit = deviation / static_cast<float>(own_power);
  return lessons;
}

}  // namespace shardtune::search
