// The histogram in global memory votes inside a branch that lanes without a sample skip, where a vote
// of the whole warp would wait for them. Any group of lanes may count its own samples, so only the
// active ones are asked.
#pragma once

#include <rocprim/intrinsics.hpp>

BEGIN_ROCPRIM_NAMESPACE
__device__ __forceinline__ unsigned match_active_lanes(unsigned label, unsigned /*label_bits*/, bool valid) {
  const unsigned active = __activemask();
  const unsigned peers = __match_any_sync(active, label) & __ballot_sync(active, valid);
  return valid ? peers : 0;
}
END_ROCPRIM_NAMESPACE

#define match_any(...) match_active_lanes(__VA_ARGS__)
#include_next <rocprim/device/device_histogram.hpp>
#undef match_any
