#pragma once

#include "left_out.hpp"

// rocPRIM comes second, so that its launches see the stand-ins.
#include <rocprim/device/device_reduce.hpp>

#include "common/measure.hpp"
#include "common/problems/sums.hpp"
#include "rocprim/segmented_reduce/benchmark.hpp"

// The second argument is the longest segment, or 0 for one sum of all items.
template <class T, class Config>
void reduce(benchmark::State& state) {
  if (state.range(1) > 0) return segmented_reduce<T, Config>(state);
  auto& p = shardtune::once<inputs::reduce_problem<T>>(state.range(0));
  measure_with_storage(state, p.size, {p.total}, [&](void* storage, std::size_t& bytes) {
    return rocprim::reduce<Config>(storage, bytes, p.items.data(), p.total.actual.data(), T{}, p.size,
                                   rocprim::plus<T>());
  });
}
