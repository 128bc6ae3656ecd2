// Making inputs and references where the buffers are: on a GPU, or on the host when they are tested.
#pragma once

#include <cstddef>
#include <shardtune/buffer.hpp>

#if defined(__HIP__) || defined(__CUDACC__)
#define INPUTS_ON_GPU
#include <shardtune/hip.hpp>
#endif

namespace inputs {

#ifdef INPUTS_ON_GPU
template <class Maker, class... Arguments>
__global__ void make_kernel(std::size_t count, Arguments... arguments) {
  const std::size_t i = (std::size_t{blockIdx.x} * blockDim.x) + threadIdx.x;
  if (i < count) Maker::make(i, arguments...);
}
#endif

// Calls Maker::make(i, arguments...) for each i below `count`, in any order. Every batch of candidates
// compiles these kernels again, so a problem has as few as it can.
template <class Maker, class... Arguments>
void make_each(std::size_t count, Arguments... arguments) {
#ifdef INPUTS_ON_GPU
  constexpr unsigned block_size = 256;
  make_kernel<Maker><<<static_cast<unsigned>(count / block_size) + 1, block_size>>>(count, arguments...);
#else
  for (std::size_t i = 0; i < count; ++i) Maker::make(i, arguments...);
#endif
}

SHARDTUNE_HOST_DEVICE inline void add_to(unsigned& counter, unsigned amount) {
#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
  atomicAdd(&counter, amount);
#else
  counter += amount;
#endif
}

// About as many items of this size as a workload's bytes hold. The last tile has a few waves of items,
// and neither the items nor their adjacent pairs make a whole number of tiles.
constexpr std::size_t item_count(std::size_t bytes, std::size_t item_bytes) { return ((bytes / item_bytes) + 164) | 3; }

}  // namespace inputs
