#pragma once

#include <rocprim/device/device_histogram.hpp>

#include "common/measure.hpp"
#include "common/problems/histogram.hpp"

template <class T, unsigned channels, unsigned active, class Config>
void histogram(benchmark::State& state) {
  auto& p =
      shardtune::once<inputs::histogram_problem<T, channels, active>>(state.range(0), state.range(1), state.range(2));
  // The upper level of a narrow type lies outside it.
  using Level = std::conditional_t<inputs::is_half<T>, float, std::conditional_t<(sizeof(T) < sizeof(int)), int, T>>;
  unsigned* counts[active];
  unsigned levels[active];
  Level lower[active];
  Level upper[active];
  for (unsigned channel = 0; channel < active; ++channel) {
    counts[channel] = p.counts.actual.data() + (channel * p.bins);
    levels[channel] = p.bins + 1;
    lower[channel] = static_cast<Level>(p.lowest());
    upper[channel] = static_cast<Level>(-p.lowest());
  }
  measure_with_storage(state, p.size, {p.counts}, [&](void* storage, std::size_t& bytes) {
    return rocprim::multi_histogram_even<channels, active, Config>(storage, bytes, p.samples.data(), p.size, counts,
                                                                   levels, lower, upper);
  });
}
