#pragma once

#include "core/plan.hpp"
#include "runner/progress.hpp"

namespace shardtune {

// What the plan's studies would be tuned for on this machine.
std::vector<Target> present_targets(const Plan& plan);

// The build step: compiles the first round of every slot in the plan's current shard, or in all.
void build_first_rounds(const Plan& plan, const Print& print);

// The test: tunes the shard's slots and writes its file, unless that is up to date. Fails afterwards if a slot has no
// verdict.
void run_shard(const Plan& plan, int shard, const Print& print);

}  // namespace shardtune
