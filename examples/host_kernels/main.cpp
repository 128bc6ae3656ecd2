// Uses the three host kernels with their tuned parameters.
#include "this_target.hpp"
// That must come before the generated headers: gemm.hpp, radix_sort.hpp and transpose.hpp.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <random>
#include <vector>

#include "gemm.hpp"
#include "gemm/kernel.hpp"
#include "radix_sort.hpp"
#include "radix_sort/kernel.hpp"
#include "transpose.hpp"
#include "transpose/kernel.hpp"

namespace {

template <class T>
std::vector<T> transposed(const std::vector<T>& matrix, std::size_t rows, std::size_t columns) {
  using config = tuned::transpose_config<T>;
  std::printf("transpose: tiles of %d x %d\n", config::tile_rows, config::tile_columns);
  std::vector<T> result(matrix.size());
  kernels::transpose<config::tile_rows, config::tile_columns, config::write_in_order>(matrix.data(), result.data(),
                                                                                      rows, columns);
  return result;
}

template <class T>
std::vector<T> product(const std::vector<T>& a, const std::vector<T>& b, std::size_t m, std::size_t n, std::size_t k) {
  using config = tuned::gemm_config<T>;
  std::printf("gemm: %d rows of %d vectors of %d bytes\n", config::rows, config::vectors, config::vector_bytes);
  std::vector<T> c(m * n);
  kernels::gemm<T, config::rows, config::vectors, config::vector_bytes, config::depth>::multiply(a.data(), b.data(),
                                                                                                 c.data(), m, n, k);
  return c;
}

template <class Key>
std::vector<Key> sorted(const std::vector<Key>& keys) {
  using config = tuned::radix_sort_config<Key>;
  std::printf("radix sort: %d bits a pass\n", config::bits);
  std::vector<Key> result(keys.size());
  std::vector<Key> spare(keys.size());
  kernels::radix_sort<config::bits, config::count_once, config::prefetch, config::prefetch_bytes>(
      keys.data(), result.data(), spare.data(), keys.size());
  return result;
}

}  // namespace

int main() {
  constexpr std::size_t rows = 150;
  constexpr std::size_t columns = 70;
  std::mt19937 random(std::random_device{}());
  std::vector<double> matrix(rows * columns);
  std::generate(matrix.begin(), matrix.end(), [&] { return random() % 100; });

  // The trace of A times its transpose is the sum of A's squares.
  const std::vector<double> gram = product(matrix, transposed(matrix, rows, columns), rows, rows, columns);
  double trace = 0;
  for (std::size_t i = 0; i < rows; ++i) trace += gram[(i * rows) + i];

  std::vector<std::uint32_t> keys(100'000);
  std::generate(keys.begin(), keys.end(), std::ref(random));
  const std::vector<std::uint32_t> in_order = sorted(keys);
  std::sort(keys.begin(), keys.end());

  const bool right = trace == std::inner_product(matrix.begin(), matrix.end(), matrix.begin(), 0.0) && in_order == keys;
  std::puts(right ? "All answers are right." : "An answer is WRONG.");
  return right ? 0 : 1;
}
