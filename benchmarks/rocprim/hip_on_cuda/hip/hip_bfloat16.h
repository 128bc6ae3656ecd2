#pragma once

#include <cstdint>

// Not cuda_bf16.h, which takes longer to parse than any study gains from it.
struct hip_bfloat16 {
  std::uint16_t data;

  hip_bfloat16() = default;

  // Rounds to nearest, ties to even.
  __host__ __device__ explicit hip_bfloat16(float value) {
    const auto bits = __builtin_bit_cast(std::uint32_t, value);
    const std::uint32_t rounded = __builtin_isnan(value) ? bits | 0x400000U : bits + 0x7fffU + ((bits >> 16) & 1U);
    data = static_cast<std::uint16_t>(rounded >> 16);
  }

  __host__ __device__ operator float() const { return __builtin_bit_cast(float, std::uint32_t{data} << 16); }
};
