#pragma once

#include <algorithm>
#include <cstddef>

namespace kernels {

template <bool WriteInOrder, class T>
[[gnu::always_inline]] inline void transpose_tile(const T* __restrict from, std::size_t from_stride, T* __restrict to,
                                                  std::size_t to_stride, std::size_t rows, std::size_t columns) {
  for (std::size_t outer = 0; outer < (WriteInOrder ? columns : rows); ++outer) {
    for (std::size_t inner = 0; inner < (WriteInOrder ? rows : columns); ++inner) {
      const std::size_t row = WriteInOrder ? inner : outer;
      const std::size_t column = WriteInOrder ? outer : inner;
      to[(column * to_stride) + row] = from[(row * from_stride) + column];
    }
  }
}

// `from` is rows x columns and `to` is columns x rows, both row-major.
template <std::size_t TileRows, std::size_t TileColumns, bool WriteInOrder, class T>
void transpose(const T* from, T* to, std::size_t rows, std::size_t columns) {
  for (std::size_t row = 0; row < rows; row += TileRows) {
    for (std::size_t column = 0; column < columns; column += TileColumns) {
      const T* tile = from + (row * columns) + column;
      T* image = to + (column * rows) + row;
      if (row + TileRows <= rows && column + TileColumns <= columns) {
        transpose_tile<WriteInOrder>(tile, columns, image, rows, TileRows, TileColumns);
      } else {
        transpose_tile<WriteInOrder>(tile, columns, image, rows, std::min(TileRows, rows - row),
                                     std::min(TileColumns, columns - column));
      }
    }
  }
}

}  // namespace kernels
