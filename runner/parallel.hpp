#pragma once

#include <cstddef>

namespace shardtune {

// How many compilers to run at once: CMAKE_BUILD_PARALLEL_LEVEL, else what the cores and memory allow.
std::size_t compile_jobs();

}  // namespace shardtune
