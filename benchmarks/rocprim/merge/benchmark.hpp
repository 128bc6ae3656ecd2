#pragma once

#include <rocprim/device/device_merge.hpp>

#include "common/measure.hpp"
#include "common/problems/sorting.hpp"

template <class Key, class Value, class Config>
void merge(benchmark::State& state) {
  auto& p = shardtune::once<inputs::merge_problem<Key, Value>>(state.range(0), state.range(1));
  Value* second_values = p.values.data() + inputs::count_of<Value>(p.first_size);
  measure_with_storage(state, p.size, {p.sorted_keys, p.sorted_values}, [&](void* storage, std::size_t& bytes) {
    return rocprim::merge<Config>(storage, bytes, p.keys.data(), p.keys.data() + p.first_size,
                                  p.sorted_keys.actual.data(), p.values.data(), second_values,
                                  p.sorted_values.actual.data(), p.first_size, p.size - p.first_size);
  });
}
