#pragma once

#include <optional>
#include <vector>

#include "core/evidence.hpp"
#include "core/shards.hpp"
#include "core/trial.hpp"
#include "runner/experience.hpp"
#include "runner/search/guided_search.hpp"
#include "runner/stakes.hpp"

namespace shardtune {

// Decides which of a slot's candidates are compiled and measured, round by round.
class Proposer {
 public:
  Proposer(const Plan& plan, const Slot& slot, const Evidence& evidence);

  // The default, every target's entry and, unless the slot is searched, all other candidates.
  // It depends on nothing but the plan and configs/, so that the build step can compile it ahead.
  [[nodiscard]] std::vector<Candidate> first_round() const;

  // Up to `size` more, or all START_ATs, which a search picks before anything of the slot is measured.
  std::vector<Candidate> opening(std::size_t size, const Experience& experience);

  // Whether the candidate is one of the slot's own today.
  [[nodiscard]] bool lists(const Candidate& candidate) const { return space_.point_of(candidate).has_value(); }

  // Whether more candidates are likely to pay, given the trace of all trials so far.
  bool worth_continuing(const search::Trace& trace, const Experience& experience);

  // Up to `size` candidates, once it is worth continuing.
  std::vector<Candidate> next_round(std::size_t size);

  [[nodiscard]] search::Trace trace_of(const std::vector<Trial>& trials, const Stakes& stakes) const;

 private:
  std::vector<Point> declared_starts();
  [[nodiscard]] std::vector<Point> known_points() const;
  search::GuidedSearch& started_search(const Experience& experience);
  [[nodiscard]] std::size_t budget_left() const;

  const Plan& plan_;
  const Slot& slot_;
  Space space_;
  std::vector<Candidate> known_;
  std::optional<search::GuidedSearch> search_;
  std::size_t tried_ = 0;
};

}  // namespace shardtune
