#pragma once

#include <rocprim/device/device_radix_sort.hpp>

#include "common/measure.hpp"
#include "common/problems/sorting.hpp"

// All that radix_sort_pairs does above its merge sort's limit. Calling that would also compile the
// kernels for smaller inputs.
template <class Key, class Value, class Config>
void onesweep(benchmark::State& state) {
  constexpr auto fewest_bytes =
      rocprim::radix_sort_config<>::merge_sort_limit * (sizeof(Key) + inputs::bytes_of<Value>);
  auto& p = shardtune::once<inputs::sort_problem<Key, Value>>(std::max<std::size_t>(state.range(0), fewest_bytes));
  measure_with_storage(state, p.size, {p.sorted_keys, p.sorted_values}, [&](void* storage, std::size_t& bytes) {
    bool in_output = false;
    return rocprim::detail::radix_sort_onesweep_impl<Config, false>(
        storage, bytes, p.keys.data(), nullptr, p.sorted_keys.actual.data(), p.values.data(), nullptr,
        p.sorted_values.actual.data(), p.size, in_output, rocprim::identity_decomposer{}, 0, 8 * sizeof(Key), nullptr,
        false);
  });
}

// Timed alone: a whole sort only takes tiles of a power of two, which few of this header's entries have.
template <class Key, class Value, class Config>
void radix_block_sort(benchmark::State& state) {
  namespace detail = rocprim::detail;
  auto& p = shardtune::once<inputs::tile_sort_problem<Key, Value>>(state.range(0));
  auto architecture = detail::target_arch::unknown;
  const hipError_t found = detail::host_target_arch(nullptr, architecture);
  const auto kernel =
      detail::dispatch_target_arch<detail::wrapped_radix_sort_block_sort_config<Config, Key, Value>>(architecture);
  unsigned tile = kernel.block_size * kernel.items_per_thread;
  p.expect_tiles_of(tile);
  shardtune::measure(state, {p.sorted_keys, p.sorted_values}, [&] {
    if (found != hipSuccess) return found;
    return detail::radix_sort_block_sort<Config, false>(
        p.keys.data(), p.sorted_keys.actual.data(), p.values.data(), p.sorted_values.actual.data(), p.size, tile,
        rocprim::identity_decomposer{}, 0, 8 * sizeof(Key), nullptr, false);
  });
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(p.size));
}
