#include <shardtune/benchmark.hpp>

#include "kernel.hpp"

template <class T, int Lanes>
void sum_benchmark(benchmark::State& state) {
  shardtune::buffer<T> items(state.range(0));
  shardtune::output<T> total(1);
  // Small integers add up exactly, in any order.
  for (long i = 0; i < state.range(0); ++i) total.expected[0] += items[i] = 1 + (i % 7);
  shardtune::measure(state, {total}, [&] { total.actual[0] = sum<Lanes>(items.data(), state.range(0)); });
}
