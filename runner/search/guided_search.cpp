#include "runner/search/guided_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace shardtune::search {
namespace {

// Observations before the model takes over.
constexpr std::size_t cold_opening = 8;
constexpr std::size_t warm_opening = 4;
constexpr std::size_t opening_choice = 200;
constexpr float novelty_worth = 0.2F;  // in the model's costs, of differing from all taken points in every parameter

constexpr int steps_per_round = 6;
constexpr std::size_t local_every = 4;

// Hardly more than a search would take before it could tell that it is done.
constexpr std::size_t enumerated = 20;

// As fractions of the best time.
constexpr double noise = 0.01;
constexpr float worthwhile_promise = 0.003F;

// Observations without a gain, per parameter that varies: before the model may end the search, and until it ends
// anyway.
constexpr std::size_t least_patience = 4;
constexpr std::size_t most_patience = 24;

// A time that has no logarithm counts as a failure.
std::optional<double> sensible(std::optional<double> seconds) {
  return seconds && std::isfinite(*seconds) && *seconds > 0 ? seconds : std::nullopt;
}

std::vector<Trace> within(const Sampler& sampler, std::vector<Trace> traces) {
  for (Trace& trace : traces) {
    std::erase_if(trace, [&](const Observation& seen) { return !sampler.spans(seen.point); });
    for (Observation& seen : trace) seen.seconds = sensible(seen.seconds);
  }
  return traces;
}

}  // namespace

GuidedSearch::GuidedSearch(Domain domain, std::uint64_t seed, const Hints& hints)
    : sampler_(std::move(domain), seed),
      prior_(Features(sampler_.domain().values, sampler_.stock()), within(sampler_, hints.traces)),
      model_(prior_.relevances()) {
  for (const std::vector<Point>* points : {&hints.starts, &prior_.favourites()}) {
    for (const Point& point : *points) {
      if (!sampler_.spans(point)) continue;
      if (auto settled = sampler_.domain().settle(point)) starts_.push_back(std::move(*settled));
    }
  }
}

std::vector<Point> GuidedSearch::propose(std::size_t count) {
  std::vector<Point> points;
  while (points.size() < count) {
    std::optional<Point> point = next();
    if (!point) break;
    taken_.insert(*point);
    points.push_back(std::move(*point));
  }
  return points;
}

void GuidedSearch::observe(const Point& point, std::optional<double> seconds) {
  if (!sampler_.spans(point)) return;
  taken_.insert(point);
  auto seen = std::ranges::find(observed_, point, &Observation::point);
  if (seen == observed_.end()) seen = observed_.insert(seen, {point});
  seen->seconds = sensible(seconds);
  shortlist_.reset();
}

bool GuidedSearch::worth_continuing() {
  if (first_untaken(starts_)) return true;
  if (!first_untaken(sampler_.stock())) return false;
  if (sampler_.complete() && sampler_.stock().size() <= enumerated) return true;
  const std::size_t parameters = std::max<std::size_t>(sampler_.free_parameters(), 2);
  const std::size_t idle = observations_since_gain();
  if (idle < least_patience * parameters) return true;
  if (idle >= most_patience * parameters) return false;
  // Failures alone do not show how much times vary.
  const auto timed = [](const Observation& seen) { return seen.seconds.has_value(); };
  if (std::cmp_less(std::ranges::count_if(observed_, timed), cold_opening)) return true;
  return !prepare_shortlist() || shortlist_->promise() >= worthwhile_promise;
}

std::optional<Point> GuidedSearch::first_untaken(const std::vector<Point>& points) const {
  const auto found = std::ranges::find_if(points, [&](const Point& point) { return !taken_.contains(point); });
  if (found == points.end()) return std::nullopt;
  return *found;
}

std::size_t GuidedSearch::observations_since_gain() const {
  double mark = std::numeric_limits<double>::infinity();
  std::size_t count = 0;
  for (const Observation& seen : observed_) {
    ++count;
    if (!seen.seconds || *seen.seconds >= mark * (1 - noise)) continue;
    mark = *seen.seconds;
    count = 0;
  }
  return count;
}

std::optional<Point> GuidedSearch::next() {
  if (auto start = first_untaken(starts_)) return start;
  if (!prepare_shortlist()) return opening();
  return shortlist_->take(model_, (taken_.size() + 1) % local_every == 0);
}

// Of some drawn candidates the one that the prior likes best, with a bonus for values not yet tried.
std::optional<Point> GuidedSearch::opening() {
  // Where everything fails, the prior is what is wrong.
  const bool misled = observed_.size() >= cold_opening;
  std::vector<Point> points = sampler_.draw(misled ? 1 : opening_choice);
  std::erase_if(points, [&](const Point& point) { return taken_.contains(point); });
  if (points.empty()) return first_untaken(sampler_.stock());
  const std::vector<Input> inputs = prior_.inputs(points);
  const auto comparisons = static_cast<float>(taken_.size() * sampler_.free_parameters());
  std::vector<float> costs;
  for (std::size_t i = 0; i < points.size(); ++i) {
    std::size_t novelty = 0;
    for (const Point& other : taken_) novelty += differences(points[i], other);
    costs.push_back(inputs[i].expected_cost - novelty_worth * static_cast<float>(novelty) / (comparisons + 1));
  }
  return points[std::ranges::min_element(costs) - costs.begin()];
}

// False while there is too little to learn from, and if the model finds nothing new.
bool GuidedSearch::prepare_shortlist() {
  if (!shortlist_) {
    if (observed_.size() < (prior_.favourites().empty() ? cold_opening : warm_opening)) return false;
    const Lessons lessons = lessons_of(observed_);
    if (lessons.points.empty()) return false;
    // The relevances move little until there are a tenth more data.
    const bool learn = 10 * observed_.size() >= 11 * learnt_from_;
    if (learn) learnt_from_ = observed_.size();
    model_.fit(prior_.inputs(lessons.points), lessons.costs, learn ? steps_per_round : 0);
    shortlist_.emplace(model_, prior_, lessons, sampler_, taken_);
  }
  return !shortlist_->empty();
}

}  // namespace shardtune::search
