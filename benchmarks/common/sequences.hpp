// Inputs whose sums and segments are known in closed form, so that a reference needs no second algorithm.
#pragma once

#include <cstddef>
#include <cstdint>

#include "common/items.hpp"

namespace inputs {

// Item i is level(i + 1) - level(i) for random whole-number levels, so the sum of any stretch is the
// difference of two levels. Those are small enough to add exactly in any order, in floating point too.
template <class T>
struct steps {
  static constexpr std::uint64_t levels = is_half<T> ? 16 : 4096;

  SHARDTUNE_HOST_DEVICE static int level(std::size_t i) { return static_cast<int>(random_bits(i) % levels); }

  // Of the items from `first` up to, but without, `last`.
  SHARDTUNE_HOST_DEVICE static T sum(std::size_t first, std::size_t last) {
    return static_cast<T>(level(last) - level(first));
  }

  SHARDTUNE_HOST_DEVICE static T item(std::size_t i) { return sum(i, i + 1); }
};

// Cuts `items` items into segments. Segment s starts at a random one of the first `spread` places
// in the s-th cell of a regular grid.
struct segments {
  // Of 1 to `longest` items, half of that on average.
  static constexpr segments up_to(std::size_t longest, std::size_t items) {
    return {items, (longest + 1) / 2, static_cast<std::uint32_t>((longest + 1) / 2)};
  }

  // All but the last have `length` items.
  static segments of_length(std::size_t length, std::size_t items) { return {items, length, 1}; }

  [[nodiscard]] SHARDTUNE_HOST_DEVICE constexpr std::size_t start(std::size_t segment) const {
    const std::size_t place = segment == 0 ? 0 : (segment * cell) + random_below(spread, segment, 1);
    return place < items ? place : items;
  }

  [[nodiscard]] SHARDTUNE_HOST_DEVICE constexpr std::size_t of_item(std::size_t i) const {
    return i < start(i / cell) ? (i / cell) - 1 : i / cell;
  }

  [[nodiscard]] constexpr std::size_t count() const { return of_item(items - 1) + 1; }
  [[nodiscard]] std::size_t longest() const { return cell + spread - 1; }

  std::size_t items;
  std::size_t cell;
  std::uint32_t spread;
};

// Random, but keys whose indices differ by 1 to 3 differ too, even in one byte.
template <class Key>
SHARDTUNE_HOST_DEVICE Key run_key(std::size_t index) {
  const std::uint64_t bits = (random_bits(index, 2) << 2) | (index & 3);
  if constexpr (is_integer<Key>) {
    return static_cast<Key>(bits);
  } else {
    return static_cast<Key>(static_cast<int>(bits % 2048));
  }
}

}  // namespace inputs
