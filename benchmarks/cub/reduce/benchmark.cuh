#pragma once

#include <cub/tuned/reduce.cuh>

#include "common/measure.hpp"
#include "common/problems/sums.hpp"

template <class T, class Config>
void reduce(benchmark::State& state) {
  auto& p = shardtune::once<inputs::reduce_problem<T>>(state.range(0));
  measure_with_storage(state, p.size, {p.total}, [&](void* storage, std::size_t& bytes) {
    return cub::tuned::reduce(Config{}, storage, bytes, p.items.data(), p.total.actual.data(), static_cast<int>(p.size),
                              cudaStream_t{});
  });
}
