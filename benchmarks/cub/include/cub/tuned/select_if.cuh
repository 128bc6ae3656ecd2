// cub::DeviceSelect::If with the tuned policy.
#pragma once

#include <cub/device/device_select.cuh>

#include "detail/look_back.cuh"
#include "detail/policies.cuh"

CUB_NAMESPACE_BEGIN
namespace tuned {

template <int threads, int items, BlockLoadAlgorithm load, CacheLoadModifier cache, BlockScanAlgorithm method,
          class Delay>
struct select_if_config {
  using SelectIfPolicyT = AgentSelectIfPolicy<threads, items, load, cache, method, Delay>;
};

template <class... Arguments>
cudaError_t select_if(library_default, void* storage, std::size_t& bytes, Arguments... arguments) {
  return cub::DeviceSelect::If(storage, bytes, arguments...);
}

// With a 32-bit count, nvcc gives the kernel more registers, and it is a quarter slower.
template <class Config, class T, class Selected, class Predicate, class = typename Config::SelectIfPolicyT>
cudaError_t select_if(Config, void* storage, std::size_t& bytes, const T* in, T* out, Selected selected,
                      std::int64_t count, Predicate predicate, cudaStream_t stream) {
  return DispatchSelectIf<const T*, NullType*, T*, Selected, Predicate, NullType, std::int64_t, SelectImpl::Select,
                          hub<Config>>::Dispatch(storage, bytes, in, nullptr, out, selected, predicate, {}, count,
                                                 stream);
}

template <int architecture, class value_type, class Enable = void>
struct cub_select_if_entry : library_default {};

namespace DeviceSelect {

template <class In, class Out, class Selected, class Predicate>
cudaError_t If(void* storage, std::size_t& bytes, In in, Out out, Selected selected, std::int64_t count,
               Predicate predicate, cudaStream_t stream = nullptr) {
  return entries<cub_select_if_entry, item_of<In, Out>>::dispatch(count, [&](auto config) {
    return tuned::select_if(config, storage, bytes, in, out, selected, count, predicate, stream);
  });
}

}  // namespace DeviceSelect
}  // namespace tuned
CUB_NAMESPACE_END

#if __has_include(<cub_select_if.hpp>)
#include <cub_select_if.hpp>
#endif
