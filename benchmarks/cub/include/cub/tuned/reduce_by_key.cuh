// cub::DeviceReduce::ReduceByKey with the tuned policy.
#pragma once

#include <cub/device/device_reduce.cuh>

#include "detail/look_back.cuh"
#include "detail/policies.cuh"

CUB_NAMESPACE_BEGIN
namespace tuned {

template <int threads, int items, BlockLoadAlgorithm load, CacheLoadModifier cache, BlockScanAlgorithm method,
          bool promote, class Delay>
struct reduce_by_key_config {
  using ReduceByKeyPolicyT = AgentReduceByKeyPolicy<threads, items, load, cache, method, Delay>;
  static constexpr bool promotes = promote;
};

template <class... Arguments>
cudaError_t reduce_by_key(library_default, void* storage, std::size_t& bytes, Arguments... arguments) {
  return cub::DeviceReduce::ReduceByKey(storage, bytes, arguments...);
}

template <class Config, class Key, class Value, class Runs, class Plus, class Count,
          class = typename Config::ReduceByKeyPolicyT>
cudaError_t reduce_by_key(Config, void* storage, std::size_t& bytes, const Key* keys, Key* unique_keys,
                          const Value* values, Value* sums, Runs runs, Plus, Count count, cudaStream_t stream) {
  using Sum = accumulator<Value, Config::promotes>;
  return DispatchReduceByKey<const Key*, Key*, const Value*, Value*, Runs, ::cuda::std::equal_to<>, plus_of<Sum>,
                             std::uint32_t, Sum, hub<Config>>::Dispatch(storage, bytes, keys, unique_keys, values, sums,
                                                                        runs, {}, {}, static_cast<std::uint32_t>(count),
                                                                        stream);
}

template <int architecture, class key_type, class value_type, class Enable = void>
struct cub_reduce_by_key_entry : library_default {};

namespace DeviceReduce {

template <class KeysIn, class KeysOut, class ValuesIn, class ValuesOut, class Runs, class Operator, class Count>
cudaError_t ReduceByKey(void* storage, std::size_t& bytes, KeysIn keys, KeysOut unique_keys, ValuesIn values,
                        ValuesOut sums, Runs runs, Operator add, Count count, cudaStream_t stream = nullptr) {
  using Value = item_under<item_of<ValuesIn, ValuesOut>, Operator, ::cuda::std::plus>;
  return entries<cub_reduce_by_key_entry, item_of<KeysIn, KeysOut>, Value>::dispatch(count, [&](auto config) {
    return tuned::reduce_by_key(config, storage, bytes, keys, unique_keys, values, sums, runs, add, count, stream);
  });
}

}  // namespace DeviceReduce
}  // namespace tuned
CUB_NAMESPACE_END

#if __has_include(<cub_reduce_by_key.hpp>)
#include <cub_reduce_by_key.hpp>
#endif
