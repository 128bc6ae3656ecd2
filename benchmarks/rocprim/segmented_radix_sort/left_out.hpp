// rocPRIM compiles the kernels for partitioned segments and the one for all segments, whichever it launches. These
// stand in for the others. They must be declared before rocPRIM's, and are the better match.
#pragma once

#include <rocprim/device/device_segmented_radix_sort_config.hpp>
#include <shardtune/workloads.hpp>

#include "common/device.hpp"
#include "common/sequences.hpp"
#include "rocprim/leaving_out.hpp"

namespace rocprim::detail {

enum class segments_taken { all, large, medium };

template <segments_taken kernel, class Wrapped, class Key, class Value>
constexpr bool segmented_sort_never_takes() {
  if constexpr (may_leave_a_lone_caller && has_own_parameters<Wrapped>) {
    return shardtune::no_workload([](const shardtune::workload& workload) {
      const warp_sort_config_params waves = device_params<Wrapped>().warp_sort_config;
      const std::size_t pair_bytes = sizeof(Key) + inputs::bytes_of<Value>;
      // A user's build compiles every kernel, so one whose sort by waves might not fit in shared memory is kept.
      constexpr std::size_t surely_fits = 32768;
      const std::size_t wave_items =
          kernel == segments_taken::medium
              ? waves.block_size_medium * waves.items_per_thread_medium
              : device_params<Wrapped>().kernel_config.block_size * waves.items_per_thread_small;
      if (kernel != segments_taken::large && wave_items * pair_bytes > surely_fits) return true;

      const std::size_t items = inputs::item_count(workload.range(0), pair_bytes);
      const std::size_t segments = inputs::segments::up_to(workload.range(1), items).count();
      if (!waves.partitioning_allowed || segments < waves.partitioning_threshold) return kernel == segments_taken::all;
      const bool three_way = waves.logical_warp_size_small * waves.items_per_thread_small <
                             waves.logical_warp_size_medium * waves.items_per_thread_medium;
      return kernel == segments_taken::large || (kernel == segments_taken::medium && three_way);
    });
  }
  return false;
}

template <class Wrapped, bool, class Key, class Value,
          class = std::enable_if_t<segmented_sort_never_takes<segments_taken::all, Wrapped, Key, Value>()>>
__global__ void segmented_sort_kernel(Key*, Key*, Key*, Value*, Value*, Value*, bool, unsigned*, unsigned*, unsigned,
                                      unsigned, unsigned, shardtune::left_out = {}) {}

template <class Wrapped, bool, class Key, class Value,
          class = std::enable_if_t<segmented_sort_never_takes<segments_taken::large, Wrapped, Key, Value>()>>
__global__ void segmented_sort_large_kernel(Key*, Key*, Key*, Value*, Value*, Value*, bool, unsigned*, unsigned*,
                                            unsigned*, unsigned, unsigned, unsigned, shardtune::left_out = {}) {}

template <class Wrapped, bool, class Key, class Value,
          class = std::enable_if_t<segmented_sort_never_takes<segments_taken::medium, Wrapped, Key, Value>()>>
__global__ void segmented_sort_medium_kernel(Key*, Key*, Key*, Value*, Value*, Value*, bool, unsigned, unsigned*,
                                             unsigned*, unsigned*, unsigned, unsigned, shardtune::left_out = {}) {}

}  // namespace rocprim::detail
