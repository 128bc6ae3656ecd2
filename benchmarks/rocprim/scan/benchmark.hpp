#pragma once

#include "left_out.hpp"

// rocPRIM comes second, so that its launches see the stand-ins.
#include <rocprim/device/device_scan.hpp>

#include "common/measure.hpp"
#include "common/problems/sums.hpp"

template <class T, class Config>
void scan(benchmark::State& state) {
  auto& p = shardtune::once<inputs::scan_problem<T>>(state.range(0));
  measure_with_storage(state, p.size, {p.results}, [&](void* storage, std::size_t& bytes) {
    return rocprim::inclusive_scan<Config>(storage, bytes, p.items.data(), p.results.actual.data(), p.size,
                                           rocprim::plus<T>());
  });
}
