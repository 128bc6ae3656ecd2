#pragma once

#include <rocprim/device/device_transform.hpp>

#include "common/measure.hpp"
#include "common/problems/sums.hpp"

template <class T, class Config>
void transform(benchmark::State& state) {
  auto& p = shardtune::once<inputs::transform_problem<T>>(state.range(0));
  shardtune::measure(state, {p.results}, [&] {
    return rocprim::transform<Config>(p.items.data(), p.results.actual.data(), p.size, inputs::plus_five<T>());
  });
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(p.size));
}
