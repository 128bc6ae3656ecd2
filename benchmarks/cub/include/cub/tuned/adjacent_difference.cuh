// cub::DeviceAdjacentDifference::SubtractLeftCopy with the tuned policy.
#pragma once

#include <cub/device/device_adjacent_difference.cuh>

#include "detail/policies.cuh"

CUB_NAMESPACE_BEGIN
namespace tuned {

template <int threads, int items, BlockLoadAlgorithm load, CacheLoadModifier cache, BlockStoreAlgorithm store>
struct adjacent_difference_config {
  using AdjacentDifferencePolicy = AgentAdjacentDifferencePolicy<threads, items, load, cache, store>;
  using with_direct_store = adjacent_difference_config<threads, items, load, cache, BLOCK_STORE_DIRECT>;
  static constexpr BlockStoreAlgorithm store_algorithm = store;
};

template <class... Arguments>
cudaError_t adjacent_difference(library_default, void* storage, std::size_t& bytes, Arguments... arguments) {
  return cub::DeviceAdjacentDifference::SubtractLeftCopy(storage, bytes, arguments...);
}

// With minus<>, narrow differences would pass through shared memory as int.
template <class Config, class T, class Count, class Minus, class = typename Config::AdjacentDifferencePolicy>
cudaError_t adjacent_difference(Config, void* storage, std::size_t& bytes, const T* in, T* out, Count count, Minus,
                                cudaStream_t stream) {
  return DispatchAdjacentDifference<const T*, T*, ::cuda::std::minus<T>, std::uint32_t, MayAlias::No, ReadOption::Left,
                                    hub<Config>>::Dispatch(storage, bytes, in, out, static_cast<std::uint32_t>(count),
                                                           {}, stream);
}

template <int architecture, class value_type, class Enable = void>
struct cub_adjacent_difference_entry : library_default {};

namespace DeviceAdjacentDifference {

template <class In, class Out, class Count, class Operator = ::cuda::std::minus<>>
cudaError_t SubtractLeftCopy(void* storage, std::size_t& bytes, In in, Out out, Count count, Operator subtract = {},
                             cudaStream_t stream = nullptr) {
  const auto call = [&](auto config) {
    return tuned::adjacent_difference(config, storage, bytes, in, out, count, subtract, stream);
  };
  return entries<cub_adjacent_difference_entry, item_under<item_of<In, Out>, Operator, ::cuda::std::minus>>::dispatch(
      count, [&](auto config) { return with_safe_store(config, out, call); });
}

}  // namespace DeviceAdjacentDifference
}  // namespace tuned
CUB_NAMESPACE_END

#if __has_include(<cub_adjacent_difference.hpp>)
#include <cub_adjacent_difference.hpp>
#endif
