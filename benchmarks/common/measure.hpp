// Calling a GPU library that asks for temporary storage.
#pragma once

#include <cstddef>
#include <shardtune/benchmark.hpp>
#include <shardtune/hip.hpp>

#ifdef SHARDTUNE_OWN_TYPE_HEADER
#include SHARDTUNE_OWN_TYPE_HEADER
#endif

struct no_preparation {
  void operator()() const {}
};

// Times `call(void* storage, size_t& bytes)`, which given no storage only says how much it needs.
template <class Call, class Prepare = no_preparation>
void measure_with_storage(benchmark::State& state, std::size_t items,
                          std::initializer_list<shardtune::detail::comparison> outputs, Call call,
                          Prepare prepare = {}) {
  std::size_t bytes = 0;
  const hipError_t sized = call(nullptr, bytes);
  void* storage = shardtune::scratch(bytes);
  shardtune::measure(state, outputs, [&] { return sized != hipSuccess ? sized : call(storage, bytes); }, prepare);
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(items));
}
