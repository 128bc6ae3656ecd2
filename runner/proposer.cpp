#include "runner/proposer.hpp"

#include <algorithm>

#include "core/digest.hpp"
#include "runner/race.hpp"

namespace shardtune {
namespace {

constexpr double most_listed = 200'000;

// A search would try about this many before it could tell that it is done.
constexpr double few_enough_to_list = 16;

// Up to this, being sure of the best is worth more than the time that a search would save.
constexpr double seconds_cheap_enough_to_list = 8;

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

bool Proposer::searched() const {
  const bool over_budget =
      plan_.time_budget > 0 || (plan_.budget > 0 && slot_.candidates > static_cast<double>(plan_.budget));
  const bool small =
      slot_.candidates <= few_enough_to_list || slot_.candidates * slot_.study->cost <= seconds_cheap_enough_to_list;
  return plan_.strategy == "guided" && (!small || over_budget);
}

std::vector<Candidate> Proposer::first_round() const {
  std::vector<Candidate> round = known_;
  if (searched()) return round;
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

search::Trace Proposer::trace_of(const std::vector<Trial>& trials) const {
  search::Trace trace;
  for (const Trial& trial : trials) {
    if (auto point = space_.point_of(trial.candidate)) {
      trace.push_back({std::move(*point),
                       trial.failure ? std::nullopt : std::optional(racing_score(trial, slot_.study->workloads))});
    }
  }
  return trace;
}

// The values of a library's default are not known, but a study's DEFAULTs can say about where it lies.
std::vector<Point> Proposer::declared_start() const {
  Point point;
  for (const Parameter& parameter : space_.parameters()) {
    const Choice* choice = parameter.find(parameter.fallback);
    point.push_back(choice == nullptr ? 0 : static_cast<int>(choice - parameter.choices.data()));
  }
  if (slot_.study->default_config.empty() || std::ranges::max(point) == 0) return {};
  return {point};
}

std::vector<Candidate> Proposer::next_round(const std::vector<Trial>& trials, std::size_t size,
                                            const Experience& experience) {
  if (!searched()) return {};
  if (!search_) {
    const std::uint64_t seed = std::stoull(digest(fmt::format("{} {}", plan_.seed, slot_.name())), nullptr, 16);
    search_.emplace(search::domain_of(space_), seed, search::Hints{declared_start(), experience.of_slots_like(slot_)});
  }
  const search::Trace trace = trace_of(trials);
  for (const search::Observation& seen : trace) search_->observe(seen.point, seen.seconds);
  if (const auto budget = static_cast<std::size_t>(plan_.budget); budget > 0)
    size = std::min(size, budget - std::min(budget, trace.size()));
  if (size == 0 || !search_->worth_continuing()) return {};
  std::vector<Candidate> round;
  for (const Point& point : search_->propose(size)) round.push_back(space_.candidate_at(point));
  return round;
}

}  // namespace shardtune
