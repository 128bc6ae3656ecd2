#pragma once

#include <cuda_runtime.h>

template <class T, unsigned N>
struct alignas(sizeof(T) * N < 16 ? sizeof(T) * N : 16) HIP_vector_type {
  T data[N];
};

// The three-way partition scans pairs of counts.
__host__ __device__ inline uint2 operator+(uint2 a, uint2 b) { return make_uint2(a.x + b.x, a.y + b.y); }
