#pragma once

#include <future>
#include <string>
#include <vector>

#include "core/shards.hpp"
#include "core/target.hpp"

namespace shardtune {

// Hands each slot's winner to the slots of the studies that are declared AFTER its own.
class Succession {
 public:
  Succession(const Plan& plan, const std::vector<Slot>& slots);

  // For the winner of the slot at this position. Once for each.
  std::promise<Candidate> take_promise(std::size_t position) { return std::move(promises_[position]); }

  // What @after@ stands for: the leader's winner, or its incumbent if this shard does not tune it.
  [[nodiscard]] std::string await_leader(const Slot& slot, const Target& target) const;

 private:
  const Plan& plan_;
  std::vector<std::promise<Candidate>> promises_;
  std::map<std::pair<std::string, Assignment>, std::shared_future<Candidate>> winners_;
};

}  // namespace shardtune
