#pragma once

#include <cstddef>
#include <functional>

namespace shardtune {

// Runs task(0) to task(count - 1), started in order. The first exception stops new tasks and is rethrown.
void parallel_for(std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& task);

}  // namespace shardtune
