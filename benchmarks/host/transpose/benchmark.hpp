#pragma once

#include <shardtune/benchmark.hpp>

#include "common/random.hpp"
#include "kernel.hpp"

template <class T>
struct transpose_problem {
  transpose_problem(std::size_t row_count, std::size_t column_count)
      : rows(row_count), columns(column_count), from(rows * columns), to(rows * columns) {
    for (std::size_t i = 0; i < from.size(); ++i) {
      from[i] = static_cast<T>(inputs::random_bits(i));
      to.expected[(i % columns * rows) + (i / columns)] = from[i];
    }
  }

  std::size_t rows;
  std::size_t columns;
  shardtune::buffer<T> from;
  shardtune::output<T> to;
};

template <class T, int TileRows, int TileColumns, bool WriteInOrder>
void transpose_benchmark(benchmark::State& state) {
  auto& p = shardtune::once<transpose_problem<T>>(state.range(0), state.range(1));
  shardtune::measure(state, {p.to}, [&] {
    kernels::transpose<TileRows, TileColumns, WriteInOrder>(p.from.data(), p.to.actual.data(), p.rows, p.columns);
  });
  state.SetItemsProcessed(state.iterations() * state.range(0) * state.range(1));
}
