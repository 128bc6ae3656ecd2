#pragma once

#include <cstddef>

namespace shardtune {

// How many compilers to run at once: CMAKE_BUILD_PARALLEL_LEVEL, else what the cores and memory allow.
std::size_t compile_jobs();

// Raises this process's limit of open files, as far as it may, to what so many compilers at once need.
void allow_open_files_for(std::size_t jobs);

}  // namespace shardtune
