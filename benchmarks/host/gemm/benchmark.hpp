#pragma once

#include <shardtune/benchmark.hpp>

#include "common/random.hpp"
#include "kernel.hpp"

// Small whole numbers, so that every order of summing gives exactly the reference.
template <class T>
struct gemm_problem {
  gemm_problem(std::size_t rows, std::size_t columns, std::size_t depth)
      : m(rows), n(columns), k(depth), a(m * k), b(k * n), c(m * n) {
    for (std::size_t i = 0; i < a.size(); ++i) a[i] = static_cast<T>(inputs::random_bits(i, 1) % 64) - 32;
    for (std::size_t i = 0; i < b.size(); ++i) b[i] = static_cast<T>(inputs::random_bits(i, 2) % 64) - 32;
    for (std::size_t i = 0; i < a.size(); ++i) {
      for (std::size_t column = 0; column < n; ++column)
        c.expected[(i / k * n) + column] += a[i] * b[(i % k * n) + column];
    }
  }

  std::size_t m;
  std::size_t n;
  std::size_t k;
  shardtune::buffer<T> a;
  shardtune::buffer<T> b;
  shardtune::output<T> c;
};

template <class T, int Rows, int Vectors, int VectorBytes, int Depth>
void gemm_benchmark(benchmark::State& state) {
  auto& p = shardtune::once<gemm_problem<T>>(state.range(0), state.range(1), state.range(2));
  shardtune::measure(state, {p.c}, [&] {
    kernels::gemm<T, Rows, Vectors, VectorBytes, Depth>::multiply(p.a.data(), p.b.data(), p.c.actual.data(), p.m, p.n,
                                                                  p.k);
  });
  state.SetItemsProcessed(state.iterations() * state.range(0) * state.range(1) * state.range(2));
}
