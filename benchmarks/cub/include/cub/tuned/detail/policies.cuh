// The parts that the configs are made of.
#pragma once

#include <cstdint>
#include <cub/block/block_store.cuh>
#include <cub/util_device.cuh>
#include <cuda/std/functional>
#include <type_traits>

#include "entries.cuh"

CUB_NAMESPACE_BEGIN
namespace tuned {

// A policy hub with one policy, whatever the architecture.
template <class Policies>
struct hub {
  struct MaxPolicy : Policies, ChainedPolicy<0, MaxPolicy, MaxPolicy> {};
};

// CUB would take the numbers as meant for 4-byte items, and scale them.
template <int threads, int items>
struct unscaled {
  static constexpr int BLOCK_THREADS = threads;
  static constexpr int ITEMS_PER_THREAD = items;
};

// CUB adds 1- and 2-byte integers as int. Where the sum is stored as T, adding in T gives the same bits.
template <class T, bool promote>
using accumulator = std::conditional_t<promote && sizeof(T) < sizeof(int), int, T>;

// CUB has faster warp primitives for plus<>, but that would promote a narrow accumulator again.
template <class Accumulator>
using plus_of = ::cuda::std::plus<std::conditional_t<sizeof(Accumulator) < sizeof(int), Accumulator, void>>;

// Unlike its vectorised load, CUB's vectorised store takes the alignment on trust. The direct store has
// the same tiles, and so needs the same temporary storage.
template <class Config, class Out, class Call>
cudaError_t with_safe_store(Config config, [[maybe_unused]] Out out, Call call) {
  if constexpr (!std::is_same_v<Config, library_default>) {
    if constexpr (Config::store_algorithm == BLOCK_STORE_VECTORIZE) {
      if (reinterpret_cast<std::uintptr_t>(out) % (4 * sizeof *out) != 0)
        return call(typename Config::with_direct_store{});
    }
  }
  return call(config);
}

}  // namespace tuned
CUB_NAMESPACE_END
