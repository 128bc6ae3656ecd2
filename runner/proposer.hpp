#pragma once

#include <vector>

#include "core/evidence.hpp"
#include "core/shards.hpp"
#include "core/trial.hpp"

namespace shardtune {

// Decides which of a slot's candidates are compiled and measured, round by round. The first round
// depends on nothing but the plan and configs/, so that the build step can compile it ahead.
class Proposer {
 public:
  Proposer(const Slot& slot, const Evidence& evidence);

  // Empty when the search is over.
  std::vector<Candidate> next_round();

 private:
  const Slot& slot_;
  Space space_;
  std::vector<Candidate> known_;  // the default, and every target's entry
  bool started_ = false;
};

}  // namespace shardtune
