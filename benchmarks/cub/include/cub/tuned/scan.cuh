// cub::DeviceScan::InclusiveSum with the tuned policy.
#pragma once

#include <cub/device/device_scan.cuh>

#include "detail/look_back.cuh"
#include "detail/policies.cuh"

CUB_NAMESPACE_BEGIN
namespace tuned {

template <int threads, int items, BlockLoadAlgorithm load, CacheLoadModifier cache, BlockStoreAlgorithm store,
          BlockScanAlgorithm method, bool promote, class Delay>
struct scan_config {
  using ScanPolicyT = AgentScanPolicy<threads, items, int, load, cache, store, method, unscaled<threads, items>, Delay>;
  using with_direct_store = scan_config<threads, items, load, cache, BLOCK_STORE_DIRECT, method, promote, Delay>;
  static constexpr BlockStoreAlgorithm store_algorithm = store;
  static constexpr bool promotes = promote;
};

template <class... Arguments>
cudaError_t scan(library_default, void* storage, std::size_t& bytes, Arguments... arguments) {
  return cub::DeviceScan::InclusiveSum(storage, bytes, arguments...);
}

template <class Config, class T, class Count, class = typename Config::ScanPolicyT>
cudaError_t scan(Config, void* storage, std::size_t& bytes, const T* in, T* out, Count count, cudaStream_t stream) {
  using Sum = accumulator<T, Config::promotes>;
  return DispatchScan<const T*, T*, plus_of<Sum>, NullType, std::uint32_t, Sum, ForceInclusive::No,
                      hub<Config>>::Dispatch(storage, bytes, in, out, {}, {}, static_cast<std::uint32_t>(count),
                                             stream);
}

template <int architecture, class value_type, class Enable = void>
struct cub_scan_entry : library_default {};

namespace DeviceScan {

template <class In, class Out, class Count>
cudaError_t InclusiveSum(void* storage, std::size_t& bytes, In in, Out out, Count count,
                         cudaStream_t stream = nullptr) {
  const auto call = [&](auto config) { return tuned::scan(config, storage, bytes, in, out, count, stream); };
  return entries<cub_scan_entry, item_of<In, Out>>::dispatch(
      count, [&](auto config) { return with_safe_store(config, out, call); });
}

}  // namespace DeviceScan
}  // namespace tuned
CUB_NAMESPACE_END

#if __has_include(<cub_scan.hpp>)
#include <cub_scan.hpp>
#endif
