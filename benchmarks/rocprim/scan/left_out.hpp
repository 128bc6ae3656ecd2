// Stands in for the kernel for inputs of one tile. It must be declared before rocPRIM's, and is the better match.
#pragma once

#include <rocprim/device/device_scan_config.hpp>
#include <shardtune/workloads.hpp>

#include "common/device.hpp"
#include "rocprim/leaving_out.hpp"

namespace rocprim::detail {

template <class Wrapped, class T>
constexpr bool scan_is_never_one_tile() {
  if constexpr (has_own_parameters<Wrapped>) {
    return shardtune::no_workload([](const shardtune::workload& workload) {
      const kernel_config_params tile = device_params<Wrapped>().kernel_config;
      return inputs::item_count(workload.range(0), sizeof(T)) <= std::size_t{tile.block_size} * tile.items_per_thread;
    });
  }
  return false;
}

template <bool, class Wrapped, class, class, class Add, class, class T,
          class = std::enable_if_t<scan_is_never_one_tile<Wrapped, T>()>>
__global__ void single_scan_kernel(T*, size_t, T, T*, Add, shardtune::left_out = {}) {}

}  // namespace rocprim::detail
