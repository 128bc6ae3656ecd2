#include "runner/proposer.hpp"

#include <algorithm>
#include <limits>

#include "core/digest.hpp"
#include "runner/race.hpp"

namespace shardtune {
namespace {

constexpr double most_listed = 200'000;

}  // namespace

Proposer::Proposer(const Plan& plan, const Slot& slot, const Evidence& evidence)
    : plan_(plan), slot_(slot), space_(slot.space()) {
  const auto know = [&](const Candidate& candidate) {
    if (space_.allows(candidate) && std::ranges::find(known_, candidate) == known_.end()) known_.push_back(candidate);
  };
  know(slot.study->default_candidate());
  for (const TargetEntries& section : evidence.targets)
    know(evidence.incumbent(*slot.study, section.target, slot.selectors));
}

std::vector<Candidate> Proposer::first_round() const {
  std::vector<Candidate> round = known_;
  if (is_searched(plan_, slot_)) return round;
  if (slot_.candidates > most_listed) {
    fail("{} has about {:.0f} candidates, and exhaustive takes up to {}; set SHARDTUNE_STRATEGY to guided",
         slot_.name(), slot_.candidates, most_listed);
  }
  space_.for_each([&](const Point& point) {
    Candidate candidate = space_.candidate_at(point);
    if (std::ranges::find(known_, candidate) == known_.end()) round.push_back(std::move(candidate));
    return true;
  });
  return round;
}

search::Trace Proposer::trace_of(const std::vector<Trial>& trials, const Stakes& stakes) const {
  search::Trace trace;
  for (const Trial& trial : trials) {
    if (auto point = space_.point_of(trial.candidate)) {
      trace.push_back({std::move(*point)});
      if (!trial.failure) trace.back().seconds = searching_score(trial, trials, stakes, slot_.study->workloads);
    }
  }
  return trace;
}

// The values of a library's default are not known, but without START_AT the DEFAULTs can say about where it lies.
std::vector<Point> Proposer::declared_starts() {
  const Study& study = *slot_.study;
  if (!study.starts.empty()) return space_.starts();
  const Point point = space_.positions_of(study.with_defaults({}));
  if (study.default_config.empty() || std::ranges::max(point) == 0) return {};
  return {point};
}

std::vector<Point> Proposer::known_points() const {
  std::vector<Point> points;
  for (const Candidate& candidate : known_) {
    if (auto point = space_.point_of(candidate)) points.push_back(std::move(*point));
  }
  return points;
}

search::GuidedSearch& Proposer::started_search(const Experience& experience) {
  if (!search_) {
    const std::uint64_t seed = std::stoull(digest(fmt::format("{} {}", plan_.seed, slot_.name())), nullptr, 16);
    std::vector<Point> starts = known_points();
    std::ranges::move(declared_starts(), std::back_inserter(starts));
    search_.emplace(search::domain_of(space_), seed, search::Hints{starts});
  }
  search_->consult(experience.of_slots_like(slot_));
  return *search_;
}

std::size_t Proposer::budget_left() const {
  const auto budget = static_cast<std::size_t>(plan_.budget);
  return budget == 0 ? std::numeric_limits<std::size_t>::max() : budget - std::min(budget, tried_);
}

std::vector<Candidate> Proposer::opening(std::size_t size, const Experience& experience) {
  if (!is_searched(plan_, slot_)) return {};
  // The search starts with these, which the first round has already.
  tried_ = started_search(experience).propose(known_points().size()).size();
  // Nothing that is learnt would change a START_AT, so none waits for a later round.
  return next_round(std::max(size, space_.starts().size()));
}

bool Proposer::worth_continuing(const search::Trace& trace, const Experience& experience) {
  tried_ = trace.size();
  if (!is_searched(plan_, slot_) || budget_left() == 0) return false;
  search::GuidedSearch& guided = started_search(experience);
  for (const search::Observation& seen : trace) guided.observe(seen.point, seen.seconds);
  return guided.worth_continuing();
}

std::vector<Candidate> Proposer::next_round(std::size_t size) {
  std::vector<Candidate> round;
  for (const Point& point : search_->propose(std::min(size, budget_left())))
    round.push_back(space_.candidate_at(point));
  return round;
}

}  // namespace shardtune
