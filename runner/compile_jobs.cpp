#include "runner/compile_jobs.hpp"

#include <sys/resource.h>
#include <uv.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace shardtune {

std::size_t compile_jobs() {
  if (const char* level = std::getenv("CMAKE_BUILD_PARALLEL_LEVEL")) {
    if (const long jobs = std::strtol(level, nullptr, 10); jobs > 0) return static_cast<std::size_t>(jobs);
  }
  constexpr std::uint64_t bytes_per_job = std::uint64_t{1} << 30;
  const std::uint64_t granted = uv_get_constrained_memory();
  const std::uint64_t memory = std::min(uv_get_total_memory(), granted == 0 ? UINT64_MAX : granted);
  return std::clamp<std::size_t>(memory / bytes_per_job, 1, uv_available_parallelism());
}

void allow_open_files_for(std::size_t jobs) {
  // A compiler's pipes and event loop, and the files of the slots that wait for it.
  constexpr rlim_t for_each_job = 32;
  constexpr rlim_t for_the_rest = 256;
  rlimit files{};
  if (::getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = std::clamp<rlim_t>(for_the_rest + (for_each_job * jobs), files.rlim_cur, files.rlim_max);
  ::setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace shardtune
