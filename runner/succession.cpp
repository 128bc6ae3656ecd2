#include "runner/succession.hpp"

#include "core/evidence.hpp"

namespace shardtune {

Succession::Succession(const Plan& plan, const std::vector<Slot>& slots) : plan_(plan), promises_(slots.size()) {
  for (std::size_t i = 0; i < slots.size(); ++i)
    winners_[{slots[i].study->name, slots[i].selectors}] = promises_[i].get_future();
}

std::string Succession::await_leader(const Slot& slot, const Target& target) const {
  if (slot.study->after.empty()) return "";
  const Study& leader = plan_.leader_of(*slot.study).study;
  const auto found = winners_.find({leader.name, slot.selectors});
  if (found == winners_.end()) {
    return leader.config_of(slot.selectors,
                            read_evidence(plan_.configs_directory, leader).incumbent(leader, target, slot.selectors));
  }
  try {
    return leader.config_of(slot.selectors, found->second.get());
  } catch (const std::future_error&) {
    fail("{} was stopped by an error in {}", slot.name(), leader.name);
  }
}

}  // namespace shardtune
