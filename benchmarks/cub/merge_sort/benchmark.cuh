#pragma once

#include <cub/tuned/merge_sort.cuh>

#include "common/measure.hpp"
#include "common/problems/sorting.hpp"

template <class Key, class Value, class Config>
void merge_sort(benchmark::State& state) {
  auto& p = shardtune::once<inputs::sort_problem<Key, Value>>(state.range(0));
  measure_with_storage(state, p.size, {p.sorted_keys, p.sorted_values}, [&](void* storage, std::size_t& bytes) {
    return cub::tuned::merge_sort(Config{}, storage, bytes, p.keys.data(), p.values.data(), p.sorted_keys.actual.data(),
                                  p.sorted_values.actual.data(), static_cast<int>(p.size), cuda::std::less<>{},
                                  cudaStream_t{});
  });
}
