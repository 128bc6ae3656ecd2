#include "generator/collect.hpp"

#include "core/remembered_slots.hpp"
#include "core/shard_state.hpp"

namespace shardtune {
namespace {

void require_one_target(const std::vector<Finding>& findings) {
  std::map<const Study*, const Finding*> first;
  for (const Finding& finding : findings) {
    const Finding& other = *first.emplace(finding.study, &finding).first->second;
    if (other.target != finding.target) {
      fail("the results of {} mix devices: {} ran on {}, and {} on {}; run all shards on one model",
           finding.study->name, describe(other.slot), other.target.describe(), describe(finding.slot),
           finding.target.describe());
    }
  }
}

}  // namespace

Collected collect_results(const Plan& plan, const std::map<const Study*, Evidence>& evidence) {
  Collected collected;
  const std::vector<Slot> slots = remembered_slots(plan);
  std::map<const Slot*, SlotResult> finished;
  for (ShardState& state : shard_states(plan, slots, evidence)) {
    finished.merge(state.finished);
    for (const std::string& gap : state.gaps)
      collected.gaps.push_back(fmt::format("shard {0}: {1}; run ctest -R '^tune.shard.{0}$'", state.shard, gap));
  }
  for (const auto& [slot, result] : finished)
    collected.findings.push_back({slot->study, slot->selectors, result.target, result.verdict.value_or(Verdict{})});
  require_one_target(collected.findings);
  return collected;
}

}  // namespace shardtune
