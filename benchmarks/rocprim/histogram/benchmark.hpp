#pragma once

#include <rocprim/device/device_histogram.hpp>

#include "common/measure.hpp"
#include "common/problems/histogram.hpp"

// The arguments are the bytes, the bins, the draws, and whether the levels are listed.
template <class T, unsigned channels, unsigned active, class Config>
void histogram(benchmark::State& state) {
  using Problem = inputs::histogram_problem<T, channels, active>;
  using Level = typename Problem::Level;
  auto& p = shardtune::once<Problem>(state.range(0), state.range(1), state.range(2));
  const bool listed = state.range(3) != 0;
  unsigned* counts[active];
  unsigned levels[active];
  Level lower[active];
  Level upper[active];
  Level* lists[active];
  for (unsigned channel = 0; channel < active; ++channel) {
    counts[channel] = p.counts.actual.data() + (channel * p.bins);
    levels[channel] = p.bins + 1;
    lower[channel] = static_cast<Level>(p.lowest());
    upper[channel] = static_cast<Level>(-p.lowest());
    lists[channel] = p.levels.data();
  }
  measure_with_storage(state, p.size, {p.counts}, [&](void* storage, std::size_t& bytes) {
    if (listed) {
      return rocprim::multi_histogram_range<channels, active, Config>(storage, bytes, p.samples.data(), p.size, counts,
                                                                      levels, lists);
    }
    return rocprim::multi_histogram_even<channels, active, Config>(storage, bytes, p.samples.data(), p.size, counts,
                                                                   levels, lower, upper);
  });
}
