// Inputs whose sums and segments are known in closed form, so that a reference needs no second algorithm.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "common/random.hpp"

namespace inputs {

// Item i is level(i + 1) - level(i) for random whole-number levels, so the sum of any stretch is the
// difference of two levels. Those are small enough to add exactly in any order, in floating point too.
template <class T>
struct steps {
  static constexpr bool is_half = sizeof(T) == 2 && !std::is_integral_v<T>;
  static constexpr std::uint64_t levels = is_half ? 16 : 4096;

  SHARDTUNE_HOST_DEVICE static int level(std::size_t i) { return static_cast<int>(random_bits(i) % levels); }

  // Of the items from `first` up to, but without, `last`.
  SHARDTUNE_HOST_DEVICE static T sum(std::size_t first, std::size_t last) {
    return static_cast<T>(level(last) - level(first));
  }

  SHARDTUNE_HOST_DEVICE T operator()(std::size_t i) const { return sum(i, i + 1); }
};

// Cuts `items` items into segments of 1 to `longest` items, half of that on average.
// Segment s starts at a random place in the s-th cell of a regular grid.
struct segments {
  segments(std::size_t item_count, std::size_t longest) : items(item_count), cell((longest + 1) / 2) {}

  [[nodiscard]] SHARDTUNE_HOST_DEVICE std::size_t start(std::size_t segment) const {
    const std::size_t place = segment == 0 ? 0 : (segment * cell) + (random_bits(segment, 1) % cell);
    return place < items ? place : items;
  }

  [[nodiscard]] SHARDTUNE_HOST_DEVICE std::size_t of_item(std::size_t i) const {
    return i < start(i / cell) ? (i / cell) - 1 : i / cell;
  }

  [[nodiscard]] std::size_t count() const { return of_item(items - 1) + 1; }

  // Random, but with a last bit that tells neighbours apart even in one byte.
  template <class Key>
  SHARDTUNE_HOST_DEVICE static Key key(std::size_t segment) {
    const std::uint64_t bits = (random_bits(segment, 2) << 1) | (segment & 1);
    if constexpr (std::is_integral_v<Key>) {
      return static_cast<Key>(bits);
    } else {
      return static_cast<Key>(static_cast<int>(bits % 2048));
    }
  }

  std::size_t items;
  std::size_t cell;
};

}  // namespace inputs
