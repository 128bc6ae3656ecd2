#pragma once

#include <rocprim/device/device_scan_by_key.hpp>

#include "common/measure.hpp"
#include "common/problems/segmented_sums.hpp"

// The arguments are the bytes, the longest segment, whether the scan is exclusive, and whether it is deterministic.
template <class Key, class Value, class Config>
void scan_by_key(benchmark::State& state) {
  const bool exclusive = state.range(2) != 0;
  const bool deterministic = state.range(3) != 0;
  auto& p = shardtune::once<inputs::scan_by_key_problem<Key, Value>>(state.range(0), state.range(1), exclusive);
  measure_with_storage(state, p.size, {p.sums}, [&](void* storage, std::size_t& bytes) {
    const auto scan = [&](auto... data) {
      const rocprim::plus<Value> add;
      const rocprim::equal_to<Key> equal;
      if (exclusive) {
        const auto zero = static_cast<Value>(0);
        return deterministic
                   ? rocprim::deterministic_exclusive_scan_by_key<Config>(storage, bytes, data..., zero, p.size, add,
                                                                          equal)
                   : rocprim::exclusive_scan_by_key<Config>(storage, bytes, data..., zero, p.size, add, equal);
      }
      return deterministic
                 ? rocprim::deterministic_inclusive_scan_by_key<Config>(storage, bytes, data..., p.size, add, equal)
                 : rocprim::inclusive_scan_by_key<Config>(storage, bytes, data..., p.size, add, equal);
    };
    return scan(p.keys.data(), p.values.data(), p.sums.actual.data());
  });
}
