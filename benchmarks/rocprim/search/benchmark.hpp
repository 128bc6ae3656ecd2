#pragma once

#include <rocprim/device/device_binary_search.hpp>

#include "common/measure.hpp"
#include "common/problems/searching.hpp"

template <inputs::search wanted, class T, class Output, class Config>
void search(benchmark::State& state) {
  auto& p = shardtune::once<inputs::search_problem<T, Output, wanted>>(state.range(0), state.range(1));
  const auto call = [](auto&&... arguments) {
    if constexpr (wanted == inputs::search::lower_bound) {
      return rocprim::lower_bound<Config>(arguments...);
    } else if constexpr (wanted == inputs::search::upper_bound) {
      return rocprim::upper_bound<Config>(arguments...);
    } else {
      return rocprim::binary_search<Config>(arguments...);
    }
  };
  measure_with_storage(state, p.needles.size(), {p.answers}, [&](void* storage, std::size_t& bytes) {
    return call(storage, bytes, p.haystack.data(), p.needles.data(), p.answers.actual.data(), p.size, p.needles.size());
  });
}
