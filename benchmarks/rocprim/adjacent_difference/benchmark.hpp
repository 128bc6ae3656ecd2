#pragma once

#include <rocprim/device/device_adjacent_difference.hpp>

#include "common/measure.hpp"
#include "common/problems/sums.hpp"

// Both pass minus<T>. The default, minus<>, makes an int of two narrow items, and so gets int's entry.
template <class T, class Config>
void adjacent_difference(benchmark::State& state) {
  auto& p = shardtune::once<inputs::adjacent_difference_problem<T>>(state.range(0));
  measure_with_storage(state, p.size, {p.results}, [&](void* storage, std::size_t& bytes) {
    return rocprim::adjacent_difference<Config>(storage, bytes, p.items.data(), p.results.actual.data(), p.size,
                                                rocprim::minus<T>());
  });
}

template <class T, class Config>
void adjacent_difference_inplace(benchmark::State& state) {
  auto& p = shardtune::once<inputs::adjacent_difference_problem<T>>(state.range(0));
  T* items = p.results.actual.data();
  measure_with_storage(
      state, p.size, {p.results},
      [&](void* storage, std::size_t& bytes) {
        return rocprim::adjacent_difference_inplace<Config>(storage, bytes, items, p.size, rocprim::minus<T>());
      },
      [&] { return hipMemcpyAsync(items, p.items.data(), p.size * sizeof(T), hipMemcpyDeviceToDevice); });
}
