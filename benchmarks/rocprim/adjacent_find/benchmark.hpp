#pragma once

#include <rocprim/device/device_adjacent_find.hpp>

#include "common/measure.hpp"
#include "common/problems/searching.hpp"

template <class T, class Config>
void adjacent_find(benchmark::State& state) {
  auto& p = shardtune::once<inputs::adjacent_find_problem<T>>(state.range(0), state.range(1));
  measure_with_storage(state, p.size, {p.position}, [&](void* storage, std::size_t& bytes) {
    return rocprim::adjacent_find<Config>(storage, bytes, p.items.data(), p.position.actual.data(), p.size);
  });
}
