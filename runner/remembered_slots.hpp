#pragma once

#include "core/shards.hpp"

namespace shardtune {

// planned_slots(), kept in the build tree until the plan, a study or the tool changes. Counting the candidates of a
// large suite is most of the work of a shard that is already done.
std::vector<Slot> remembered_slots(const Plan& plan);

}  // namespace shardtune
