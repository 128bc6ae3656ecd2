#pragma once

#include <rocprim/device/device_run_length_encode.hpp>

#include "common/measure.hpp"
#include "common/problems/runs.hpp"

template <class Key, class Config>
void run_length_encode(benchmark::State& state) {
  auto& p = shardtune::once<inputs::run_length_problem<Key>>(state.range(0), state.range(1));
  measure_with_storage(state, p.size, {p.unique_keys, p.results, p.count}, [&](void* storage, std::size_t& bytes) {
    return rocprim::run_length_encode<Config>(storage, bytes, p.keys.data(), p.size, p.unique_keys.actual.data(),
                                              p.results.actual.data(), p.count.actual.data());
  });
}

template <class Key, class Config>
void non_trivial_runs(benchmark::State& state) {
  auto& p = shardtune::once<inputs::non_trivial_runs_problem<Key>>(state.range(0), state.range(1));
  measure_with_storage(state, p.size, {p.offsets, p.lengths, p.count}, [&](void* storage, std::size_t& bytes) {
    return rocprim::run_length_encode_non_trivial_runs<Config>(
        storage, bytes, p.keys.data(), p.size, p.offsets.actual.data(), p.lengths.actual.data(), p.count.actual.data());
  });
}
