// Lets unmodified rocPRIM compile in clang's CUDA mode. nvcc rejects its in-class specialisations.
#pragma once

#include <shardtune/hip.hpp>

// rocPRIM relies on HIP's header to bring these in.
#include <cassert>
#include <chrono>
#include <cstdint>
#include <cstring>
#include <iostream>

// Declares shuffles of its own, so it comes before their macros.
#include <cuda_fp16.h>

#include "amd_detail/atomics.h"
#include "amd_detail/waves.h"
#include "hip_vector_types.h"

#define __HIP_PLATFORM_AMD__ 1
#define HIP_VERSION_MAJOR 6
#define HIP_VERSION_MINOR 4
#define HIP_VERSION 60400000

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define SHARDTUNE_LAUNCH(kernel, grid, block, bytes, stream, ...) kernel<<<grid, block, bytes, stream>>>(__VA_ARGS__)
#define hipLaunchKernelGGL(kernel, ...) SHARDTUNE_LAUNCH((kernel), __VA_ARGS__)

// rocPRIM counts on AMD's eager inlining: after a real call a thread's items are in memory, not in
// registers. Whoever defines ROCPRIM_DEVICE must define all of these.
#define ROCPRIM_DEVICE __device__ __attribute__((always_inline))
#define ROCPRIM_HOST __host__
#define ROCPRIM_HOST_DEVICE __host__ __device__
// rocPRIM aligns the storage of 16-byte items to 8 bytes, which is enough for AMD.
#define ROCPRIM_SHARED_MEMORY __shared__ __attribute__((aligned(16)))
#define ROCPRIM_KERNEL __global__
#define ROCPRIM_DEFAULT_MAX_BLOCK_SIZE 256
#define ROCPRIM_DEFAULT_MIN_WARPS_PER_EU 1
#define ROCPRIM_INLINE inline
#define ROCPRIM_FORCE_INLINE __attribute__((always_inline))
#define ROCPRIM_LAUNCH_BOUNDS(...) __launch_bounds__(__VA_ARGS__)

#define ROCPRIM_WAVEFRONT_SIZE 32
// rocPRIM's own spelling. It turns off 16-byte atomics, which it writes in AMD assembly.
#define ROCPRIM_TARGET_UKNOWN 1
#define ROCPRIM_THREAD_LOAD_USE_CACHE_MODIFIERS 0
#define ROCPRIM_THREAD_STORE_USE_CACHE_MODIFIERS 0
// No study reads through textures, so the texture iterator is left out.
#define ROCPRIM_ITERATOR_TEXTURE_CACHE_ITERATOR_HPP_
