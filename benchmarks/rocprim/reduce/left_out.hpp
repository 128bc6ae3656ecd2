// Stands in for the last kernel of a reduction, of which rocPRIM has nine sizes. It must be declared before
// rocPRIM's, and is the better match.
#pragma once

#include <rocprim/device/device_reduce_config.hpp>
#include <shardtune/workloads.hpp>

#include "common/device.hpp"
#include "rocprim/leaving_out.hpp"

namespace rocprim::detail {

// Each pass leaves one item of a tile, until one block can take the rest. Its tile is then made `factor` times larger
// or smaller, to fit.
constexpr bool reduce_ends_with(bool larger, std::size_t factor, std::size_t items, std::size_t tile) {
  constexpr std::size_t largest_factor = 16;
  while (items > largest_factor * tile) items = ceiling_div(items, tile);
  if (larger) return factor / 2 * tile < items && items <= factor * tile;
  return items * factor <= tile && (factor == largest_factor || tile < items * factor * 2);
}

template <bool larger, unsigned factor, class Wrapped, class T>
constexpr bool reduce_never_ends_with() {
  if constexpr (has_own_parameters<Wrapped>) {
    return shardtune::no_workload([](const shardtune::workload& workload) {
      const kernel_config_params tile = device_params<Wrapped>().reduce_config;
      return workload.range(1) == 0 &&
             reduce_ends_with(larger, factor, inputs::item_count(workload.range(0), sizeof(T)),
                              std::size_t{tile.block_size} * tile.items_per_thread);
    });
  }
  return false;
}

template <bool last, bool larger, unsigned factor, class Wrapped, class, class T, class Add,
          class = std::enable_if_t<last && reduce_never_ends_with<larger, factor, Wrapped, T>()>>
__global__ void block_reduce_kernel(T*, size_t, T*, T, Add, shardtune::left_out = {}) {}

}  // namespace rocprim::detail
