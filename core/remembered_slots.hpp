#pragma once

#include "core/shards.hpp"

namespace shardtune {

// Counting the candidates of a large suite would be most of the work of a shard that is already done. So the build
// step keeps planned_slots() in the build tree, and returns them.
std::vector<Slot> remember_slots(const Plan& plan);

// planned_slots(), without counting if the build step has run since the plan and the studies last changed.
std::vector<Slot> remembered_slots(const Plan& plan);

// The same, but fails for a tree that only renders headers.
std::vector<Slot> slots_to_tune(const Plan& plan);

}  // namespace shardtune
