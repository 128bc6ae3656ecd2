// AMD's wave operations on an NVIDIA warp.
//
// rocPRIM assumes that a wave runs in lock step. Votes name every lane, which brings a warp back
// together after a look-back's spin loop. Shuffles and barriers name only the active lanes, as
// rocPRIM also calls them from parts of a wave, where the full mask would deadlock.
#pragma once

__device__ __forceinline__ unsigned __lane_id() { return __nvvm_read_ptx_sreg_laneid(); }

#define __ballot(predicate) __ballot_sync(~0U, predicate)
#define __any(predicate) __any_sync(~0U, predicate)
#define __all(predicate) __all_sync(~0U, predicate)
#define __shfl(...) __shfl_sync(__activemask(), __VA_ARGS__)
#define __shfl_up(...) __shfl_up_sync(__activemask(), __VA_ARGS__)
#define __shfl_down(...) __shfl_down_sync(__activemask(), __VA_ARGS__)
#define __shfl_xor(...) __shfl_xor_sync(__activemask(), __VA_ARGS__)

namespace hip_on_cuda {

__device__ __forceinline__ int count_lower_lanes(unsigned mask, unsigned start) {
  return static_cast<int>(start) + __popc(mask & __nvvm_read_ptx_sreg_lanemask_lt());
}

// Bits 0-4, 5-9 and 10-14 of the pattern are applied to the lane number with and, or and xor.
__device__ __forceinline__ int swizzle(int value, int pattern) {
  const auto lane = static_cast<int>(__lane_id());
  return __shfl(value, (((lane & pattern) | (pattern >> 5)) ^ (pattern >> 10)) & 31);
}

// Each lane sends to a lane of its choice. A warp can only fetch, so five votes find the sender.
__device__ __forceinline__ int permute(int byte_address, int value) {
  const unsigned active = __activemask();
  unsigned senders = active;
  for (int bit = 0; bit < 5; ++bit) {
    const unsigned set = __ballot_sync(active, (byte_address >> (bit + 2)) & 1);
    senders &= ((__lane_id() >> bit) & 1U) != 0 ? set : ~set;
  }
  const int received = __shfl_sync(active, value, 31 - __clz(static_cast<int>(senders)));
  return senders != 0 ? received : 0;
}

// An AMD barrier counts waves, so rocPRIM's merge sort lets some lanes of a wave skip it. CUDA's usual barrier
// then hangs. This one counts threads, wherever they arrive, and the warp's barrier restores the lock step.
__device__ __forceinline__ void block_barrier() {
  __nvvm_barrier_sync(0);
  __syncwarp();
}

// Named by rocPRIM, but only called on AMD targets.
__device__ int move_dpp(int, int, int, int, bool);

}  // namespace hip_on_cuda

// rocPRIM declares this built-in again, with C linkage.
extern "C" __device__ inline void hip_on_cuda_sleep(int cycles_64) { __nanosleep(32 * cycles_64); }

#define __syncthreads hip_on_cuda::block_barrier
#define __builtin_amdgcn_ds_permute hip_on_cuda::permute
#define __builtin_amdgcn_ds_swizzle hip_on_cuda::swizzle
#define __builtin_amdgcn_mbcnt_lo hip_on_cuda::count_lower_lanes
#define __builtin_amdgcn_mov_dpp hip_on_cuda::move_dpp
#define __builtin_amdgcn_readfirstlane(value) __shfl(value, __ffs(__activemask()) - 1)
#define __builtin_amdgcn_readlane(value, lane) __shfl(value, lane)
#define __builtin_amdgcn_s_sleep hip_on_cuda_sleep
#define __builtin_amdgcn_wave_barrier() __syncwarp(__activemask())
