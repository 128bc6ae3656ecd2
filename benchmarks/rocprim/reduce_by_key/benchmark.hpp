#pragma once

#include <rocprim/device/device_reduce_by_key.hpp>

#include "common/measure.hpp"
#include "common/problems/runs.hpp"

// The arguments are the bytes, the longest segment, and whether the call is the deterministic one.
template <class Key, class Value, class Config>
void reduce_by_key(benchmark::State& state) {
  auto& p = shardtune::once<inputs::reduce_by_key_problem<Key, Value>>(state.range(0), state.range(1));
  const bool deterministic = state.range(2) != 0;
  measure_with_storage(state, p.size, {p.unique_keys, p.results, p.count}, [&](void* storage, std::size_t& bytes) {
    const auto reduce = [&](auto... data) {
      return deterministic ? rocprim::deterministic_reduce_by_key<Config>(storage, bytes, data...)
                           : rocprim::reduce_by_key<Config>(storage, bytes, data...);
    };
    return reduce(p.keys.data(), p.values.data(), p.size, p.unique_keys.actual.data(), p.results.actual.data(),
                  p.count.actual.data(), rocprim::plus<Value>(), rocprim::equal_to<Key>());
  });
}
