#include "runner/search/features.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace shardtune::search {
namespace {

// Starting points only: the model moves each to fit the slot.
constexpr float same_choice = 0.25F;
constexpr float same_size = 0.07F;
constexpr float near_size = 0.4F;
constexpr float power_of_two = 0.12F;
constexpr float near_product = 0.4F;
constexpr float alone_to_joint = 1.5F;

// In standard deviations of the cost. Waves, cache lines and banks all come in powers of two.
constexpr float uneven_size_cost = 0.25F;

// Of leaving the centre, in the same unit.
constexpr float other_choice_cost = 0.3F;
constexpr float doubling_cost = 0.25F;
constexpr float most_doublings = 4;

// Empty unless all of the values are integers.
std::vector<std::int64_t> integers_in(const std::vector<Value>& values) {
  std::vector<std::int64_t> integers;
  for (const Value& value : values) {
    if (!std::holds_alternative<std::int64_t>(value)) return {};
    integers.push_back(std::get<std::int64_t>(value));
  }
  return integers;
}

std::vector<float> logarithms(const std::vector<std::int64_t>& integers) {
  const double shift = std::min(static_cast<double>(std::ranges::min(integers)) - 1, 0.0);
  std::vector<float> result;
  for (const std::int64_t integer : integers) {
    result.push_back(static_cast<float>(std::log2(std::max(static_cast<double>(integer) - shift, 1.0))));
  }
  return result;
}

std::vector<float> unevenness(const std::vector<std::int64_t>& integers) {
  std::vector<float> result;
  for (const std::int64_t integer : integers) {
    result.push_back(integer > 0 && !std::has_single_bit(static_cast<std::uint64_t>(integer)) ? 1 : 0);
  }
  return result;
}

}  // namespace

float Features::Sum::at(const Point& point) const {
  float total = 0;
  for (const Term& term : terms) total += term.by_position[point[term.parameter]];
  return (total - low) / range;
}

Features::Features(const std::vector<std::vector<Value>>& values, const std::vector<Point>& sample) {
  std::vector<Term> factors;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i].size() < 2) continue;
    const std::vector<std::int64_t> integers = integers_in(values[i]);
    const bool ordered = integers.size() > 2;
    const bool positive = !integers.empty() && std::ranges::min(integers) > 0;

    Term position{i, std::vector<float>(values[i].size())};
    std::iota(position.by_position.begin(), position.by_position.end(), 0.0F);
    add({.terms = {position}}, ordered ? same_size : same_choice);
    if (positive) factors.push_back({i, logarithms(integers)});
    Dimension& dimension = dimensions_.emplace_back(Dimension{i, values[i].size()});
    if (!ordered) continue;

    dimension.logarithms = logarithms(integers);
    add_scaled({{i, dimension.logarithms}}, near_size, sample);
    // A short list from 0 numbers some methods, of which the fourth is as good as any.
    if (!positive && integers.size() <= 4) continue;
    dimension.unevenness = unevenness(integers);
    add_scaled({{i, dimension.unevenness}}, power_of_two, sample);
  }
  if (factors.size() > 1) add_scaled(std::move(factors), near_product, sample);
  expect(std::nullopt, 1);
}

void Features::expect(const std::optional<Point>& centre, float weight) {
  expected_cost_ = {.range = 1 / weight};
  for (const auto& [parameter, count, logs, uneven] : dimensions_) {
    std::vector<float> costs(count);
    const int home = centre ? (*centre)[parameter] : 0;
    // Where an uneven size is known to be good, others may be too.
    const bool prefers_even = !uneven.empty() && (!centre || uneven[home] == 0);
    for (int i = 0; i < std::ssize(costs); ++i) {
      if (prefers_even) costs[i] = uneven_size_cost * uneven[i];
      if (!centre || i == home) continue;
      costs[i] +=
          logs.empty() ? other_choice_cost : doubling_cost * std::min(std::abs(logs[i] - logs[home]), most_doublings);
    }
    expected_cost_.terms.push_back({parameter, std::move(costs)});
  }
}

void Features::add(Sum sum, float relevance) {
  sums_.push_back(std::move(sum));
  relevances_.push_back({.joint = relevance, .alone = relevance * alone_to_joint});
}

void Features::add_scaled(std::vector<Term> terms, float relevance, const std::vector<Point>& sample) {
  Sum sum{.terms = std::move(terms)};
  float low = std::numeric_limits<float>::max();
  float high = std::numeric_limits<float>::lowest();
  for (const Point& point : sample) {
    low = std::min(low, sum.at(point));
    high = std::max(high, sum.at(point));
  }
  // A constraint may fix a product, which then varies by rounding alone.
  if (high <= low + 1e-4F) return;
  sum.low = low;
  sum.range = high - low;
  add(std::move(sum), relevance);
}

Input Features::of(const Point& point) const {
  Input input{.expected_cost = expected_cost_.at(point)};
  input.features.reserve(sums_.size());
  for (const Sum& sum : sums_) input.features.push_back(sum.at(point));
  return input;
}

}  // namespace shardtune::search
