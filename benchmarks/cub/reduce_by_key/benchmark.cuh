#pragma once

#include <cub/tuned/reduce_by_key.cuh>

#include "common/measure.hpp"
#include "common/problems/runs.hpp"

template <class Key, class Value, class Config>
void reduce_by_key(benchmark::State& state) {
  auto& p = shardtune::once<inputs::reduce_by_key_problem<Key, Value>>(state.range(0), state.range(1));
  measure_with_storage(state, p.size, {p.unique_keys, p.results, p.count}, [&](void* storage, std::size_t& bytes) {
    return cub::tuned::reduce_by_key(Config{}, storage, bytes, p.keys.data(), p.unique_keys.actual.data(),
                                     p.values.data(), p.results.actual.data(), p.count.actual.data(),
                                     cuda::std::plus<>{}, static_cast<int>(p.size), cudaStream_t{});
  });
}
