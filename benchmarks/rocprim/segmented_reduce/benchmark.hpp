#pragma once

#include <rocprim/device/device_segmented_reduce.hpp>

#include "common/measure.hpp"
#include "common/problems/segmented_sums.hpp"

template <class T, class Config>
void segmented_reduce(benchmark::State& state) {
  auto& p = shardtune::once<inputs::segmented_reduce_problem<T>>(state.range(0), state.range(1));
  measure_with_storage(state, p.size, {p.sums}, [&](void* storage, std::size_t& bytes) {
    return rocprim::segmented_reduce<Config>(storage, bytes, p.items.data(), p.sums.actual.data(), p.cut.count(),
                                             p.offsets.data(), p.offsets.data() + 1, rocprim::plus<T>(), T{});
  });
}
