#pragma once

#include <cub/tuned/scan.cuh>

#include "common/measure.hpp"
#include "common/problems/sums.hpp"

template <class T, class Config>
void scan(benchmark::State& state) {
  auto& p = shardtune::once<inputs::scan_problem<T>>(state.range(0));
  measure_with_storage(state, p.size, {p.results}, [&](void* storage, std::size_t& bytes) {
    return cub::tuned::scan(Config{}, storage, bytes, p.items.data(), p.results.actual.data(), static_cast<int>(p.size),
                            cudaStream_t{});
  });
}
