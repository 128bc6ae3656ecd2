// Making inputs on a GPU, and calling a library that asks for temporary storage.
#pragma once

#include <cstddef>
#include <shardtune/benchmark.hpp>
#include <shardtune/hip.hpp>

namespace inputs {

template <class T, class Item>
__global__ void fill_kernel(T* items, std::size_t count, Item item) {
  const std::size_t i = (std::size_t{blockIdx.x} * blockDim.x) + threadIdx.x;
  if (i < count) items[i] = item(i);
}

// items[i] = item(i), on the device.
template <class T, class Item>
void fill(const shardtune::buffer<T>& items, Item item) {
  constexpr unsigned block_size = 256;
  fill_kernel<<<static_cast<unsigned>(items.size() / block_size) + 1, block_size>>>(items.data(), items.size(), item);
}

// How many items of this size a workload's bytes hold. It is odd, so never a whole number of tiles.
inline std::size_t item_count(std::size_t bytes, std::size_t item_bytes) { return (bytes / item_bytes) | 1; }

}  // namespace inputs

// Times `call(void* storage, size_t& bytes)`, which given no storage only says how much it needs.
template <class Call>
void measure_with_storage(benchmark::State& state, std::size_t items,
                          std::initializer_list<shardtune::detail::comparison> outputs, Call call) {
  std::size_t bytes = 0;
  const hipError_t sized = call(nullptr, bytes);
  void* storage = shardtune::scratch(bytes);
  shardtune::measure(state, outputs, [&] { return sized != hipSuccess ? sized : call(storage, bytes); });
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(items));
}
