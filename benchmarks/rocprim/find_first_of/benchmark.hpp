#pragma once

#include <rocprim/device/device_find_first_of.hpp>

#include "common/measure.hpp"
#include "common/problems/searching.hpp"

template <class T, class Config>
void find_first_of(benchmark::State& state) {
  auto& p = shardtune::once<inputs::find_first_of_problem<T>>(state.range(0), state.range(1), state.range(2));
  measure_with_storage(state, p.size, {p.position}, [&](void* storage, std::size_t& bytes) {
    return rocprim::find_first_of<Config>(storage, bytes, p.items.data(), p.keys.data(), p.position.actual.data(),
                                          p.size, p.keys.size());
  });
}
