// cub::DeviceReduce::Sum with the tuned policy.
#pragma once

#include <cub/device/device_reduce.cuh>

#include "detail/policies.cuh"

CUB_NAMESPACE_BEGIN
namespace tuned {

template <int threads, int items, int vector, BlockReduceAlgorithm method, CacheLoadModifier cache>
struct reduce_config {
  using ReducePolicy = AgentReducePolicy<threads, items, int, vector, method, cache, unscaled<threads, items>>;
  using SingleTilePolicy = ReducePolicy;
  using SegmentedReducePolicy = ReducePolicy;
};

template <class... Arguments>
cudaError_t reduce(library_default, void* storage, std::size_t& bytes, Arguments... arguments) {
  return cub::DeviceReduce::Sum(storage, bytes, arguments...);
}

template <class Config, class T, class Count, class = typename Config::ReducePolicy>
cudaError_t reduce(Config, void* storage, std::size_t& bytes, const T* in, T* out, Count count, cudaStream_t stream) {
  using plus = ::cuda::std::plus<>;
  return DispatchReduce<const T*, T*, std::uint32_t, plus, T, accumulator<T, true>, ::cuda::std::__identity,
                        hub<Config>>::Dispatch(storage, bytes, in, out, static_cast<std::uint32_t>(count), plus{}, T{},
                                               stream);
}

template <int architecture, class value_type, class Enable = void>
struct cub_reduce_entry : library_default {};

namespace DeviceReduce {

template <class In, class Out, class Count>
cudaError_t Sum(void* storage, std::size_t& bytes, In in, Out out, Count count, cudaStream_t stream = nullptr) {
  return entries<cub_reduce_entry, item_of<In, Out>>::dispatch(
      count, [&](auto config) { return tuned::reduce(config, storage, bytes, in, out, count, stream); });
}

}  // namespace DeviceReduce
}  // namespace tuned
CUB_NAMESPACE_END

#if __has_include(<cub_reduce.hpp>)
#include <cub_reduce.hpp>
#endif
