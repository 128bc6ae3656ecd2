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

}  // namespace inputs
