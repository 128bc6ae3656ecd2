// cub::DeviceMergeSort with the tuned policy.
#pragma once

#include <cub/device/device_merge_sort.cuh>

#include "detail/policies.cuh"

CUB_NAMESPACE_BEGIN
namespace tuned {

template <int threads, int items, BlockLoadAlgorithm load, CacheLoadModifier cache, BlockStoreAlgorithm store>
struct merge_sort_config {
  using MergeSortPolicy = AgentMergeSortPolicy<threads, items, load, cache, store>;
};

// Given NullType* for the values, this is the dispatch of SortKeysCopy.
template <class... Arguments>
cudaError_t merge_sort(library_default, void* storage, std::size_t& bytes, Arguments... arguments) {
  return cub::DeviceMergeSort::SortPairsCopy(storage, bytes, arguments...);
}

template <class Config, class Key, class Value, class Count, class Compare, class = typename Config::MergeSortPolicy>
cudaError_t merge_sort(Config, void* storage, std::size_t& bytes, const Key* keys, const Value* values,
                       Key* sorted_keys, Value* sorted_values, Count count, Compare compare, cudaStream_t stream) {
  return DispatchMergeSort<const Key*, const Value*, Key*, Value*, std::uint32_t, Compare, hub<Config>>::Dispatch(
      storage, bytes, keys, values, sorted_keys, sorted_values, static_cast<std::uint32_t>(count), compare, stream);
}

template <int architecture, class key_type, class value_type, class Enable = void>
struct cub_merge_sort_entry : library_default {};

namespace DeviceMergeSort {

template <class KeysIn, class ValuesIn, class KeysOut, class ValuesOut, class Count, class Compare>
cudaError_t SortPairsCopy(void* storage, std::size_t& bytes, KeysIn keys, ValuesIn values, KeysOut sorted_keys,
                          ValuesOut sorted_values, Count count, Compare compare, cudaStream_t stream = nullptr) {
  return entries<cub_merge_sort_entry, item_of<KeysIn, KeysOut>, item_of<ValuesIn, ValuesOut>>::dispatch(
      count, [&](auto config) {
        return tuned::merge_sort(config, storage, bytes, keys, values, sorted_keys, sorted_values, count, compare,
                                 stream);
      });
}

template <class KeysIn, class KeysOut, class Count, class Compare>
cudaError_t SortKeysCopy(void* storage, std::size_t& bytes, KeysIn keys, KeysOut sorted_keys, Count count,
                         Compare compare, cudaStream_t stream = nullptr) {
  NullType* none = nullptr;
  return SortPairsCopy(storage, bytes, keys, none, sorted_keys, none, count, compare, stream);
}

template <class Keys, class Values, class Count, class Compare>
cudaError_t SortPairs(void* storage, std::size_t& bytes, Keys keys, Values values, Count count, Compare compare,
                      cudaStream_t stream = nullptr) {
  return SortPairsCopy(storage, bytes, keys, values, keys, values, count, compare, stream);
}

template <class Keys, class Count, class Compare>
cudaError_t SortKeys(void* storage, std::size_t& bytes, Keys keys, Count count, Compare compare,
                     cudaStream_t stream = nullptr) {
  return SortKeysCopy(storage, bytes, keys, keys, count, compare, stream);
}

}  // namespace DeviceMergeSort
}  // namespace tuned
CUB_NAMESPACE_END

#if __has_include(<cub_merge_sort.hpp>)
#include <cub_merge_sort.hpp>
#endif
