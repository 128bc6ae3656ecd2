// HIP's atomics and AMD's fences in CUDA's terms.
#pragma once

namespace hip_on_cuda {

// PTX gives volatile accesses the meaning of relaxed atomics.
template <class T>
__device__ __forceinline__ T relaxed_load(const volatile T* address) {
  return *address;
}

template <class T>
__device__ __forceinline__ void relaxed_store(volatile T* address, T value) {
  *address = value;
}

// A wave's barrier already orders its memory. rocPRIM's "workgroup" fences order a flag and its
// value between blocks, which on NVIDIA takes the device's scope.
__device__ __forceinline__ void fence(const char* scope) {
  if (scope[1] != 'a') {
    asm volatile("fence.acq_rel.gpu;" ::: "memory");
  }
}

__device__ __forceinline__ unsigned long long* wide(unsigned long* address) {
  return reinterpret_cast<unsigned long long*>(address);
}

}  // namespace hip_on_cuda

#define __hip_atomic_load(address, order, scope) hip_on_cuda::relaxed_load(address)
#define __hip_atomic_store(address, value, order, scope) hip_on_cuda::relaxed_store(address, value)
#define __builtin_amdgcn_fence(order, scope) hip_on_cuda::fence(scope)
// Always follows a release fence, which has already waited.
#define __builtin_amdgcn_s_waitcnt(counters) static_cast<void>(0)

// CUDA has these for unsigned long long only.
__device__ __forceinline__ unsigned long atomicAdd(unsigned long* address, unsigned long value) {
  return atomicAdd(hip_on_cuda::wide(address), value);
}
__device__ __forceinline__ unsigned long atomicMin(unsigned long* address, unsigned long value) {
  return atomicMin(hip_on_cuda::wide(address), value);
}
__device__ __forceinline__ unsigned long atomicMax(unsigned long* address, unsigned long value) {
  return atomicMax(hip_on_cuda::wide(address), value);
}
__device__ __forceinline__ unsigned long atomicCAS(unsigned long* address, unsigned long old, unsigned long value) {
  return atomicCAS(hip_on_cuda::wide(address), old, value);
}
