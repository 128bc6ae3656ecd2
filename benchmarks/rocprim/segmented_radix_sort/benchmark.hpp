#pragma once

#include "left_out.hpp"

// rocPRIM comes second, so that its launches see the stand-ins.
#include <rocprim/device/device_segmented_radix_sort.hpp>

#include "common/measure.hpp"
#include "common/problems/sorting.hpp"

template <class Key, class Value, class Config>
void segmented_radix_sort(benchmark::State& state) {
  auto& p = shardtune::once<inputs::segmented_sort_problem<Key, Value>>(state.range(0), state.range(1));
  measure_with_storage(state, p.size, {p.sorted_keys, p.sorted_values}, [&](void* storage, std::size_t& bytes) {
    return rocprim::segmented_radix_sort_pairs<Config>(storage, bytes, p.keys.data(), p.sorted_keys.actual.data(),
                                                       p.values.data(), p.sorted_values.actual.data(), p.size,
                                                       p.cut.count(), p.offsets.data(), p.offsets.data() + 1);
  });
}
