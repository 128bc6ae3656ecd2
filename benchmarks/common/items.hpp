// What the problems need to know of an item's type.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "common/random.hpp"

namespace inputs {

template <class T>
constexpr bool is_integer = std::is_integral_v<T> || std::is_same_v<T, __int128_t>;

template <class T>
constexpr bool is_half = sizeof(T) == 2 && !is_integer<T>;

// An empty type stands for no values at all, as in a sort of keys only.
template <class T>
constexpr bool is_present = !std::is_empty_v<T>;

template <class T>
constexpr std::size_t bytes_of = is_present<T> ? sizeof(T) : 0;

template <class T>
constexpr std::size_t count_of(std::size_t items) {
  return is_present<T> ? items : 0;
}

// How many whole numbers around zero the type holds exactly, up to as many as a float does.
template <class T>
constexpr int exact_numbers = sizeof(T) == 1   ? 1 << 8
                              : is_half<T>     ? 1 << 12
                              : sizeof(T) == 2 ? 1 << 16
                                               : 1 << 24;

// Integers are random in every bit. Others lie within 2^15 of zero, and are never NaN or a negative zero.
template <class T>
SHARDTUNE_HOST_DEVICE T random_item(std::uint64_t index, std::uint64_t sequence) {
  const std::uint64_t bits = random_bits(index, sequence);
  if constexpr (is_integer<T> && sizeof(T) > sizeof bits) {
    return static_cast<T>((static_cast<__uint128_t>(random_bits(bits)) << 64) | bits);
  } else if constexpr (is_integer<T>) {
    return static_cast<T>(bits);
  } else if constexpr (std::is_same_v<T, double>) {
    return static_cast<double>(static_cast<std::int64_t>(bits)) * 0x1p-48;
  } else {
    return static_cast<T>(static_cast<float>(static_cast<std::int32_t>(bits)) * 0x1p-16F);
  }
}

// A predicate that costs what a user's simplest one would.
template <class T, int bound>
struct below {
  SHARDTUNE_HOST_DEVICE bool operator()(const T& item) const { return item < static_cast<T>(bound); }
};

}  // namespace inputs
