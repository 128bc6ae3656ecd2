#include "runner/parallel.hpp"

#include <uv.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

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

void parallel_for(std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  std::once_flag failed;
  std::exception_ptr failure;
  const auto work = [&] {
    try {
      for (std::size_t i = next++; i < count; i = next++) task(i);
    } catch (...) {
      next = count;
      std::call_once(failed, [&] { failure = std::current_exception(); });
    }
  };
  std::vector<std::thread> others;
  for (std::size_t i = 1; i < std::min(threads, count); ++i) others.emplace_back(work);
  work();
  for (std::thread& thread : others) thread.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace shardtune
