#pragma once

#include "core/evidence.hpp"
#include "core/shard_file.hpp"
#include "runner/modules.hpp"
#include "runner/supervisor.hpp"

namespace shardtune {

struct TunedSlot {
  SlotResult result;
  bool resumed = false;  // it was finished already
};

// Takes one slot from its candidates to its verdict, doing only what its journal lacks.
TunedSlot tune_slot(const Plan& plan, const Slot& slot, const Evidence& evidence, Modules& modules,
                    Supervisor& supervisor);

}  // namespace shardtune
