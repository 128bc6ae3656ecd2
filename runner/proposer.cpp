#include "runner/proposer.hpp"

#include <algorithm>

namespace shardtune {
namespace {

constexpr double most_listed = 200'000;

}  // namespace

Proposer::Proposer(const Slot& slot, const Evidence& evidence) : slot_(slot), space_(slot.space()) {
  const auto know = [&](const Candidate& candidate) {
    if (space_.allows(candidate) && std::ranges::find(known_, candidate) == known_.end()) known_.push_back(candidate);
  };
  know(slot.study->default_candidate());
  for (const TargetEntries& section : evidence.targets)
    know(evidence.incumbent(*slot.study, section.target, slot.selectors));
}

std::vector<Candidate> Proposer::next_round() {
  if (std::exchange(started_, true)) return {};
  if (slot_.cost > most_listed) {
    fail("{} has about {:.0f} candidates, and the exhaustive strategy takes up to {}", slot_.name(), slot_.cost,
         most_listed);
  }
  std::vector<Candidate> round = known_;
  space_.for_each([&](const Point& point) {
    Candidate candidate = space_.candidate_at(point);
    if (std::ranges::find(known_, candidate) == known_.end()) round.push_back(std::move(candidate));
    return true;
  });
  return round;
}

}  // namespace shardtune
