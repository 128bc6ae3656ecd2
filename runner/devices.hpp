// Which of a node's GPUs a shard uses. cmake/detail/ctest_devices.cmake tells CTest which there are.
#pragma once

#include <optional>
#include <string>

#include "core/plan.hpp"
#include "core/target.hpp"

namespace shardtune {

// Hides every GPU from this process's children but the one that CTest has allocated, if it has. CTest counts
// among those that were visible, so a grant of Slurm's or the user's is only ever narrowed.
// Call it before there are threads.
void keep_to_allocated_gpu(const Toolchain& toolchain);

// What that GPU is, as listed when CTest started; nothing outside CTest. Asking a worker would take far longer.
std::optional<Target> allocated_gpu();

}  // namespace shardtune
