#pragma once

#include "core/evidence.hpp"
#include "core/shard_file.hpp"
#include "runner/batch_pool.hpp"
#include "runner/experience.hpp"
#include "runner/modules.hpp"
#include "runner/schedule.hpp"
#include "runner/stopwatch.hpp"
#include "runner/supervisor.hpp"

namespace shardtune {

struct TunedSlot {
  SlotResult result;
  bool resumed = false;  // it was finished already
};

// What a shard's slots share.
struct Workshop {
  const Plan& plan;
  Modules modules;
  Schedule schedule;
  Experience experience;
  Stopwatch stopwatch;
  BatchPool batches{modules.jobs(), [this](const auto& orders, std::size_t jobs) { modules.build(orders, jobs); }};
};

// Takes one slot from its candidates to its verdict, doing only what its journal lacks.
TunedSlot tune_slot(Workshop& workshop, const Slot& slot, const Evidence& evidence, Supervisor& supervisor);

}  // namespace shardtune
