#pragma once

#include <cub/tuned/select_if.cuh>

#include "common/measure.hpp"
#include "common/problems/selection.hpp"

template <class T, class Config>
void select_if(benchmark::State& state) {
  auto& p = shardtune::once<inputs::selection_problem<T, cub::NullType, inputs::kept::selected>>(state.range(0),
                                                                                                 state.range(1));
  measure_with_storage(state, p.size, {p.first, p.counts}, [&](void* storage, std::size_t& bytes) {
    return cub::tuned::select_if(Config{}, storage, bytes, p.items.data(), p.first.actual.data(),
                                 p.counts.actual.data(), static_cast<int>(p.size), inputs::in_first_part<T>{},
                                 cudaStream_t{});
  });
}
