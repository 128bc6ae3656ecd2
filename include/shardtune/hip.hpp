// HIP's runtime API: the real one under a HIP compiler, and CUDA's under HIP's names otherwise.
#pragma once

#ifdef __HIP__
#include <hip/hip_runtime.h>
#else
#include <cuda_runtime.h>

#include <cstdio>

using hipError_t = cudaError_t;
using hipEvent_t = cudaEvent_t;
using hipMemcpyKind = cudaMemcpyKind;
using hipStream_t = cudaStream_t;

#define hipSuccess cudaSuccess
#define hipErrorAssert cudaErrorAssert
#define hipErrorInvalidHandle cudaErrorInvalidResourceHandle
#define hipErrorInvalidValue cudaErrorInvalidValue
#define hipErrorOutOfMemory cudaErrorMemoryAllocation
#define hipErrorUnknown cudaErrorUnknown

#define hipDeviceAttributeMultiprocessorCount cudaDevAttrMultiProcessorCount
#define hipMemcpyDefault cudaMemcpyDefault
#define hipMemcpyDeviceToDevice cudaMemcpyDeviceToDevice
#define hipMemcpyDeviceToHost cudaMemcpyDeviceToHost
#define hipMemcpyHostToDevice cudaMemcpyHostToDevice
#define hipStreamDefault cudaStreamDefault
#define hipStreamLegacy cudaStreamLegacy
#define hipStreamPerThread cudaStreamPerThread

#define hipDeviceGetAttribute cudaDeviceGetAttribute
#define hipDeviceSynchronize cudaDeviceSynchronize
#define hipEventCreate cudaEventCreate
#define hipEventElapsedTime cudaEventElapsedTime
#define hipEventRecord cudaEventRecord
#define hipEventSynchronize cudaEventSynchronize
#define hipFree cudaFree
#define hipGetDevice cudaGetDevice
#define hipGetDeviceCount cudaGetDeviceCount
#define hipGetErrorString cudaGetErrorString
#define hipGetLastError cudaGetLastError
#define hipMalloc cudaMalloc
#define hipMemcpy cudaMemcpy
#define hipMemcpyAsync cudaMemcpyAsync
#define hipMemset cudaMemset
#define hipMemsetAsync cudaMemsetAsync
#define hipOccupancyMaxActiveBlocksPerMultiprocessor cudaOccupancyMaxActiveBlocksPerMultiprocessor
#define hipOccupancyMaxPotentialBlockSize cudaOccupancyMaxPotentialBlockSize
#define hipSetDevice cudaSetDevice
#define hipStreamSynchronize cudaStreamSynchronize

struct hipDeviceProp_t : cudaDeviceProp {
  char gcnArchName[256];
  int asicRevision;
};

// Libraries ask on every call. HIP answers from a table; CUDA takes long enough to spoil a timing.
inline hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  thread_local hipDeviceProp_t cached{};
  thread_local int cached_device = -1;
  if (device != cached_device) {
    if (const hipError_t error = cudaGetDeviceProperties(&cached, device); error != hipSuccess) {
      return error;
    }
    std::snprintf(cached.gcnArchName, sizeof cached.gcnArchName, "sm_%d%d", cached.major, cached.minor);
    cached_device = device;
  }
  *properties = cached;
  return hipSuccess;
}

inline int hipGetStreamDeviceId(hipStream_t /*stream*/) {
  int device = -1;
  return cudaGetDevice(&device) == hipSuccess ? device : -1;
}

inline hipError_t hipMemcpyWithStream(void* to, const void* from, size_t bytes, hipMemcpyKind kind,
                                      hipStream_t stream) {
  const hipError_t error = cudaMemcpyAsync(to, from, bytes, kind, stream);
  return error == hipSuccess ? cudaStreamSynchronize(stream) : error;
}
#endif
