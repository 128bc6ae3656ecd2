#pragma once

#include <cstdint>
#include <shardtune/detail/comparison.hpp>

namespace inputs {

// Item `index` of a random sequence (the SplitMix64 mixer). Any thread can compute any item.
SHARDTUNE_HOST_DEVICE constexpr std::uint64_t random_bits(std::uint64_t index, std::uint64_t sequence = 0) {
  std::uint64_t bits = (index + 1 + (sequence << 48)) * 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

// From 0 up to, but without, `bound`. A multiplication is far less code for a GPU than a remainder.
SHARDTUNE_HOST_DEVICE constexpr std::uint32_t random_below(std::uint32_t bound, std::uint64_t index,
                                                           std::uint64_t sequence) {
  return static_cast<std::uint32_t>(((random_bits(index, sequence) >> 32) * bound) >> 32);
}

}  // namespace inputs
