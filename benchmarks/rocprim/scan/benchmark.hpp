#pragma once

#include "left_out.hpp"

// rocPRIM comes second, so that its launches see the stand-ins.
#include <rocprim/device/device_scan.hpp>
#include <rocprim/device/device_segmented_scan.hpp>

#include "common/measure.hpp"
#include "common/problems/segmented_sums.hpp"
#include "common/problems/sums.hpp"

template <class T, class Config>
void segmented_scan(benchmark::State& state) {
  auto& p = shardtune::once<inputs::segmented_scan_problem<T>>(state.range(0), state.range(1));
  measure_with_storage(state, p.size, {p.sums}, [&](void* storage, std::size_t& bytes) {
    return rocprim::segmented_inclusive_scan<Config>(storage, bytes, p.items.data(), p.sums.actual.data(),
                                                     p.cut.count(), p.offsets.data(), p.offsets.data() + 1,
                                                     rocprim::plus<T>());
  });
}

template <class T, class Config>
void exclusive_scan(benchmark::State& state, bool deterministic) {
  auto& p = shardtune::once<inputs::exclusive_scan_problem<T>>(state.range(0));
  measure_with_storage(state, p.size, {p.results}, [&](void* storage, std::size_t& bytes) {
    const auto call = [&](auto... data) {
      return deterministic ? rocprim::deterministic_exclusive_scan<Config>(storage, bytes, data...)
                           : rocprim::exclusive_scan<Config>(storage, bytes, data...);
    };
    return call(p.items.data(), p.results.actual.data(), static_cast<T>(0), p.size, rocprim::plus<T>());
  });
}

template <class T, class Config>
void inclusive_scan(benchmark::State& state, bool deterministic) {
  auto& p = shardtune::once<inputs::scan_problem<T>>(state.range(0));
  measure_with_storage(state, p.size, {p.results}, [&](void* storage, std::size_t& bytes) {
    const auto call = [&](auto... data) {
      return deterministic ? rocprim::deterministic_inclusive_scan<Config>(storage, bytes, data...)
                           : rocprim::inclusive_scan<Config>(storage, bytes, data...);
    };
    return call(p.items.data(), p.results.actual.data(), p.size, rocprim::plus<T>());
  });
}

// The arguments are the bytes, and the longest segment or 0 for one scan of all items; then whether that scan is
// exclusive, and whether it is deterministic.
template <class T, class Config>
void scan(benchmark::State& state) {
  if (state.range(1) > 0) return segmented_scan<T, Config>(state);
  (state.range(2) != 0 ? exclusive_scan<T, Config> : inclusive_scan<T, Config>)(state, state.range(3) != 0);
}
