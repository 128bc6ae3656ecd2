// cub::DeviceRadixSort with the tuned policy.
#pragma once

#include <cub/device/device_radix_sort.cuh>

#include "detail/policies.cuh"

CUB_NAMESPACE_BEGIN
namespace tuned {

template <int threads, int items, int bits, RadixRankAlgorithm rank, int rank_parts, BlockScanAlgorithm method,
          RadixSortStoreAlgorithm store, int histogram_threads, int histogram_parts>
struct radix_sort_config {
  static constexpr int ONESWEEP_RADIX_BITS = bits;
  using HistogramPolicy = AgentRadixSortHistogramPolicy<histogram_threads, 16, histogram_parts, int, bits>;
  using ExclusiveSumPolicy = AgentRadixSortExclusiveSumPolicy<256, bits>;
  using OnesweepPolicy = AgentRadixSortOnesweepPolicy<threads, items, int, rank_parts, rank, method, store, bits,
                                                      unscaled<threads, items>>;
};

// Given NullType* for the values, this is the dispatch of SortKeys.
template <class... Arguments>
cudaError_t radix_sort(library_default, void* storage, std::size_t& bytes, Arguments... arguments) {
  return cub::DeviceRadixSort::SortPairs(storage, bytes, arguments...);
}

// Straight to the onesweep kernels: Dispatch() would compile the single-tile kernel anew for each config.
template <class Config, class Key, class Value, class Count, class = typename Config::OnesweepPolicy>
cudaError_t radix_sort(Config, void* storage, std::size_t& bytes, const Key* keys, Key* sorted_keys,
                       const Value* values, Value* sorted_values, Count count, int begin_bit, int end_bit,
                       cudaStream_t stream) {
  DoubleBuffer<Key> key_buffers(const_cast<Key*>(keys), sorted_keys);
  DoubleBuffer<Value> value_buffers(const_cast<Value*>(values), sorted_values);
  constexpr bool may_overwrite_input = false;
  constexpr int unread_ptx_version = 0;
  DispatchRadixSort<SortOrder::Ascending, Key, Value, std::uint32_t, detail::identity_decomposer_t, hub<Config>> sort(
      storage, bytes, key_buffers, value_buffers, static_cast<std::uint32_t>(count), begin_bit, end_bit,
      may_overwrite_input, stream, unread_ptx_version);
  return sort.template InvokeOnesweep<Config>();
}

template <int architecture, class key_type, class value_type, class Enable = void>
struct cub_radix_sort_entry : library_default {};

namespace DeviceRadixSort {

template <class Key, class Value, class Count>
cudaError_t SortPairs(void* storage, std::size_t& bytes, const Key* keys, Key* sorted_keys, const Value* values,
                      Value* sorted_values, Count count, int begin_bit = 0, int end_bit = 8 * sizeof(Key),
                      cudaStream_t stream = nullptr) {
  const auto call = [&](auto config) {
    return tuned::radix_sort(config, storage, bytes, keys, sorted_keys, values, sorted_values, count, begin_bit,
                             end_bit, stream);
  };
  if (begin_bit != 0 || end_bit != 8 * sizeof(Key)) return call(library_default{});
  return entries<cub_radix_sort_entry, item_of<Key*, Key*>, item_of<Value*, Value*>>::dispatch(count, call);
}

template <class Key, class Count>
cudaError_t SortKeys(void* storage, std::size_t& bytes, const Key* keys, Key* sorted_keys, Count count,
                     int begin_bit = 0, int end_bit = 8 * sizeof(Key), cudaStream_t stream = nullptr) {
  NullType* none = nullptr;
  return SortPairs(storage, bytes, keys, sorted_keys, none, none, count, begin_bit, end_bit, stream);
}

}  // namespace DeviceRadixSort
}  // namespace tuned
CUB_NAMESPACE_END

#if __has_include(<cub_radix_sort.hpp>)
#include <cub_radix_sort.hpp>
#endif
