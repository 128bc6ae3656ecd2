#pragma once

#include <rocprim/device/device_merge_sort.hpp>

#include "common/measure.hpp"
#include "common/problems/sorting.hpp"

// rocprim::merge_sort_config cannot leave one stage at its default, nor set the partitioning's block size.
template <class BlockSort, class BlockMerge>
struct merge_sort_stages {
  using block_sort_config = BlockSort;
  using block_merge_config = BlockMerge;
};

// Either stage is scored by the whole sort, where a larger tile pays by saving a pass.
template <class Key, class Value, class BlockSort, class BlockMerge>
void merge_sort(benchmark::State& state) {
  auto& p = shardtune::once<inputs::sort_problem<Key, Value>>(state.range(0));
  measure_with_storage(state, p.size, {p.sorted_keys, p.sorted_values}, [&](void* storage, std::size_t& bytes) {
    return rocprim::merge_sort<merge_sort_stages<BlockSort, BlockMerge>>(storage, bytes, p.keys.data(),
                                                                         p.sorted_keys.actual.data(), p.values.data(),
                                                                         p.sorted_values.actual.data(), p.size);
  });
}
