#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>

namespace kernels {

// Keeps a block of Rows x Vectors vectors of C in registers, while Depth columns of A stream past.
template <class T, std::size_t Rows, std::size_t Vectors, std::size_t VectorBytes, std::size_t Depth>
struct gemm {
  // NOLINTNEXTLINE(modernize-use-using): GCC drops this attribute from an alias of a dependent type
  typedef T vector __attribute__((vector_size(VectorBytes)));
  static constexpr std::size_t width = Vectors * VectorBytes / sizeof(T);

  // C (m x n) = A (m x k) times B (k x n), all row-major.
  static void multiply(const T* a, const T* b, T* c, std::size_t m, std::size_t n, std::size_t k) {
    std::fill_n(c, m * n, T{});
    vector panel[Depth][Vectors];
    for (std::size_t first = 0; first < k; first += Depth) {
      const std::size_t depth = std::min(Depth, k - first);
      for (std::size_t column = 0; column < n; column += width) {
        const std::size_t columns = std::min(width, n - column);
        for (std::size_t i = 0; i < depth; ++i) pack(panel[i], b + ((first + i) * n) + column, columns);
        for (std::size_t row = 0; row < m; row += Rows) {
          add_block(a + (row * k) + first, k, panel, depth, c + (row * n) + column, n, std::min(Rows, m - row),
                    columns);
        }
      }
    }
  }

 private:
  static void pack(vector (&to)[Vectors], const T* from, std::size_t columns) {
    if (columns == width) {
      std::memcpy(to, from, sizeof to);
    } else {
      std::memset(to, 0, sizeof to);
      std::memcpy(to, from, columns * sizeof(T));
    }
  }

  static void add_block(const T* a, std::size_t a_stride, const vector (&panel)[Depth][Vectors], std::size_t depth,
                        T* c, std::size_t c_stride, std::size_t rows, std::size_t columns) {
    vector sums[Rows][Vectors] = {};
    for (std::size_t i = 0; i < depth; ++i) {
#pragma GCC unroll 8
      for (std::size_t row = 0; row < Rows; ++row) {
        // Rows past the edge repeat the last one, and are not stored.
        const T factor = a[(std::min(row, rows - 1) * a_stride) + i];
#pragma GCC unroll 4
        for (std::size_t v = 0; v < Vectors; ++v) sums[row][v] += factor * panel[i][v];
      }
    }
    T block[Rows][width];
    std::memcpy(block, sums, sizeof block);
    for (std::size_t row = 0; row < rows; ++row) add_row(c + (row * c_stride), block[row], columns);
  }

  [[gnu::noinline]] static void add_row(T* __restrict to, const T* __restrict from, std::size_t columns) {
    for (std::size_t column = 0; column < columns; ++column) to[column] += from[column];
  }
};

}  // namespace kernels
