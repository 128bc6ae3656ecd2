// A shard as a job, which anyone may start again, or twice at once.
#pragma once

#include <functional>

#include "core/shard_state.hpp"
#include "runner/progress.hpp"

namespace shardtune {

// Like shard_states(), but a shard that ran on another model than most is stale.
// Fails if the slots' sources have changed since the build.
std::vector<ShardState> current_shard_states(const Plan& plan, const std::vector<Slot>& slots);

// Calls `tune` on the allocated GPU, unless the shard's slots are done for this machine's devices. Waits for
// another run of the same shard, and leaves any error where shard_states() finds it.
void run_as_job(const Plan& plan, int shard, const std::vector<Slot>& slots, const Print& print,
                const std::function<void()>& tune);

}  // namespace shardtune
