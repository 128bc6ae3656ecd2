#pragma once

#include <cub/tuned/adjacent_difference.cuh>

#include "common/measure.hpp"
#include "common/problems/sums.hpp"

template <class T, class Config>
void adjacent_difference(benchmark::State& state) {
  auto& p = shardtune::once<inputs::adjacent_difference_problem<T>>(state.range(0));
  measure_with_storage(state, p.size, {p.results}, [&](void* storage, std::size_t& bytes) {
    return cub::tuned::adjacent_difference(Config{}, storage, bytes, p.items.data(), p.results.actual.data(),
                                           static_cast<int>(p.size), cuda::std::minus<>{}, cudaStream_t{});
  });
}
