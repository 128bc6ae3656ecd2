#pragma once

#include <rocprim/device/device_scan_by_key.hpp>

#include "common/measure.hpp"
#include "common/problems/sums.hpp"

template <class Key, class Value, class Config>
void scan_by_key(benchmark::State& state) {
  auto& p = shardtune::once<inputs::scan_by_key_problem<Key, Value>>(state.range(0), state.range(1));
  measure_with_storage(state, p.size, {p.sums}, [&](void* storage, std::size_t& bytes) {
    return rocprim::inclusive_scan_by_key<Config>(storage, bytes, p.keys.data(), p.values.data(), p.sums.actual.data(),
                                                  p.size, rocprim::plus<Value>(), rocprim::equal_to<Key>());
  });
}
