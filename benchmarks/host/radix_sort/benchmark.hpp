#pragma once

#include <algorithm>
#include <shardtune/benchmark.hpp>

#include "common/random.hpp"
#include "kernel.hpp"

template <class Key>
struct sort_problem {
  explicit sort_problem(std::size_t count) : keys(count), spare(count), sorted(count) {
    for (std::size_t i = 0; i < count; ++i) sorted.expected[i] = keys[i] = static_cast<Key>(inputs::random_bits(i));
    std::sort(sorted.expected.begin(), sorted.expected.end());
  }

  shardtune::buffer<Key> keys;
  shardtune::buffer<Key> spare;
  shardtune::output<Key> sorted;
};

template <class Key, int Bits, bool CountOnce, bool Prefetch, int PrefetchBytes>
void radix_sort_benchmark(benchmark::State& state) {
  auto& p = shardtune::once<sort_problem<Key>>(state.range(0));
  shardtune::measure(state, {p.sorted}, [&] {
    kernels::radix_sort<Bits, CountOnce, Prefetch, PrefetchBytes>(p.keys.data(), p.sorted.actual.data(), p.spare.data(),
                                                                  p.keys.size());
  });
  state.SetItemsProcessed(state.iterations() * state.range(0));
}
