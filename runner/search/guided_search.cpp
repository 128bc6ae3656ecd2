#include "runner/search/guided_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace shardtune::search {
namespace {

// Observations before the model takes over, with neither a guess nor a precedent to go by.
constexpr std::size_t cold_opening = 8;
constexpr std::size_t opening_choice = 200;
constexpr float novelty_worth = 0.2F;  // in the model's costs, of differing from all taken points in every parameter

constexpr int steps_per_round = 6;
constexpr std::size_t local_every = 4;

// A precedent's remoteness, from its unlikeness.
constexpr double least_remoteness = 0.03;
constexpr double remoteness_per_doubling = 0.12;

// Another device shows where to begin. After this many observations, the last half without a gain, it would only keep
// the search from what differs here.
constexpr std::size_t outgrown_after = 16;

// Such a search has no opening among powers of two, and one vendor's best can be another's worst.
constexpr float rules_against_another_device = 2;

// As fractions of the best time.
constexpr double noise = 0.01;
constexpr float worthwhile_promise = 0.008F;

// Observations without a gain, per parameter that varies: before the model may end the search, and until it ends
// anyway.
constexpr std::size_t least_patience = 4;
constexpr std::size_t most_patience = 24;

std::size_t differences(const Point& a, const Point& b) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < a.size(); ++i) count += a[i] != b[i] ? 1 : 0;
  return count;
}

// A time that has no logarithm counts as a failure.
std::optional<double> sensible(std::optional<double> seconds) {
  return seconds && std::isfinite(*seconds) && *seconds > 0 ? seconds : std::nullopt;
}

}  // namespace

GuidedSearch::GuidedSearch(Domain domain, std::uint64_t seed, const Hints& hints)
    : sampler_(std::move(domain), seed),
      features_(sampler_.domain().values, sampler_.stock()),
      model_(features_.relevances()),
      starts_(hints.starts) {
  std::erase_if(starts_, [&](const Point& point) { return !sampler_.spans(point); });
  consult(hints.precedents);
}

void GuidedSearch::consult(std::vector<Precedent> precedents) {
  for (Precedent& precedent : precedents) {
    std::erase_if(precedent.trace, [&](const Observation& seen) { return !sampler_.spans(seen.point); });
    for (Observation& seen : precedent.trace) seen.seconds = sensible(seen.seconds);
  }
  precedents = worth_consulting(std::move(precedents));
  if (precedents == precedents_) return;
  precedents_ = std::move(precedents);
  borrowing_ = !precedents_.empty();
  reset_model();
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
  if (next_start()) return true;
  if (!first_untaken()) return false;
  const std::size_t parameters = std::max<std::size_t>(sampler_.free_parameters(), 2);
  const std::size_t idle = observations_since_gain();
  if (idle < least_patience * parameters) return true;
  if (idle >= most_patience * parameters) return false;
  return promise() >= worthwhile_promise;
}

double GuidedSearch::promise() {
  if (!first_untaken()) return 0;
  // Failures alone do not show how much times vary.
  const auto timed = [](const Trace& trace) {
    return static_cast<std::size_t>(std::ranges::count_if(trace, [](const auto& seen) { return bool(seen.seconds); }));
  };
  std::size_t times = timed(observed_);
  if (times == 0) return 1;
  for (const Precedent& precedent : precedents_) times += timed(precedent.trace);
  if (times < cold_opening || !prepare_shortlist()) return 1;
  return shortlist_->promise();
}

std::optional<Point> GuidedSearch::first_untaken() const {
  const auto found =
      std::ranges::find_if(sampler_.stock(), [&](const Point& point) { return !taken_.contains(point); });
  if (found == sampler_.stock().end()) return std::nullopt;
  return *found;
}

std::optional<Point> GuidedSearch::next_start() const {
  for (const Point& point : starts_) {
    if (auto start = sampler_.domain().settle(point); start && !taken_.contains(*start)) return start;
  }
  return std::nullopt;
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
  if (auto start = next_start()) return start;
  if (!prepare_shortlist()) return opening();
  return shortlist_->take(model_, (taken_.size() + 1) % local_every == 0);
}

// Of some drawn candidates the one that the rules of thumb like best, with a bonus for values not yet tried.
std::optional<Point> GuidedSearch::opening() {
  // Where everything fails, the rules are what is wrong.
  const bool misled = observed_.size() >= cold_opening;
  std::vector<Point> points = sampler_.draw(misled ? 1 : opening_choice);
  std::erase_if(points, [&](const Point& point) { return taken_.contains(point); });
  if (points.empty()) return first_untaken();
  const auto comparisons = static_cast<float>(taken_.size() * sampler_.free_parameters());
  std::vector<float> costs;
  for (const Point& point : points) {
    std::size_t novelty = 0;
    for (const Point& other : taken_) novelty += differences(point, other);
    costs.push_back(features_.of(point).expected_cost -
                    novelty_worth * static_cast<float>(novelty) / (comparisons + 1));
  }
  return points[std::ranges::min_element(costs) - costs.begin()];
}

bool GuidedSearch::has_close_precedent() const {
  return !precedents_.empty() && precedents_.front().unlikeness < Precedent::another_device;
}

bool GuidedSearch::has_only_remote_precedents() const { return !precedents_.empty() && !has_close_precedent(); }

// The best point known, if the search began from good guesses. One that began blind must keep looking everywhere.
std::optional<Point> GuidedSearch::centre_among(const Lessons& lessons) const {
  // Each parameter's first value is what a study gets that declares no default, and so no guess.
  const auto guess = std::ranges::find_if(starts_, [](const Point& point) { return point != Point(point.size()); });
  if (guess == starts_.end() && !has_close_precedent()) return std::nullopt;
  return lessons.all.empty() ? *guess : lessons.all.front().point;
}

void GuidedSearch::reset_model() {
  std::vector<float> remotenesses;
  for (const Precedent& precedent : precedents_) {
    remotenesses.push_back(static_cast<float>(least_remoteness + remoteness_per_doubling * precedent.unlikeness));
  }
  model_ = Model(features_.relevances(), remotenesses);
  learnt_from_ = 0;
  shortlist_.reset();
}

void GuidedSearch::fit(const Lessons& lessons) {
  std::vector<Datum> data;
  for (const Lesson& lesson : lessons.all) data.push_back({features_.of(lesson.point), lesson.cost, lesson.origin});
  // The settings move little until there are a tenth more observations.
  const bool learn = data.size() >= cold_opening && 10 * observed_.size() >= 11 * learnt_from_;
  if (learn) learnt_from_ = observed_.size();
  model_.fit(data, learn ? steps_per_round : 0);
}

// False while there is too little to learn from, and if the model finds nothing new.
bool GuidedSearch::prepare_shortlist() {
  if (shortlist_) return !shortlist_->empty();
  if (borrowing_ && has_only_remote_precedents() && observed_.size() >= outgrown_after &&
      observations_since_gain() >= outgrown_after / 2) {
    borrowing_ = false;
    reset_model();
  }
  const Lessons lessons = borrowing_ ? lessons_of(observed_, precedents_) : lessons_of(observed_, {});
  const std::optional<Point> centre = centre_among(lessons);
  const bool early = observed_.size() < cold_opening;
  features_.expect(centre, borrowing_ && has_only_remote_precedents() ? rules_against_another_device : 1);
  if (early ? !centre && !borrowing_ : lessons.own == 0) return false;
  fit(lessons);

  Shortlist::Situation situation{.taken = taken_, .centre = centre};
  // When slots are many, few of them get more than the first rounds.
  if (early && has_close_precedent()) situation.temper = Shortlist::Temper::trusting;
  // Another device's best region is often a plateau here, and the search would spend itself on ties.
  if (has_only_remote_precedents()) situation.temper = Shortlist::Temper::restless;
  for (const Point& point : taken_) {
    if (std::ranges::count(observed_, point, &Observation::point) == 0) situation.pending.push_back(point);
  }
  return !shortlist_.emplace(model_, features_, lessons, sampler_, situation).empty();
}

}  // namespace shardtune::search
