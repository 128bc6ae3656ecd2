// Every candidate is its own copy of one kernel, which does a twentieth of its work twice. A planted one does not.
#pragma once

#include <shardtune/benchmark.hpp>

#if defined(__CUDACC__) || defined(__HIP__)
#include <shardtune/hip.hpp>

constexpr unsigned items = 20 << 19;  // more than the cache holds

template <int copy>
__global__ void scramble(const uint4* input, uint4* output) {
  const unsigned i = ((blockIdx.x * blockDim.x) + threadIdx.x) % items;
  output[i] = {input[i].x + i, input[i].y, input[i].z, input[i].w};
}

using Item = uint4;

template <int copy>
void launch(const Item* input, Item* output, unsigned steps) {
  scramble<copy><<<steps / 256, 256>>>(input, output);
}
#else
constexpr unsigned items = 20 << 12;

using Item = std::uint64_t;

template <int copy>
[[gnu::noinline]] void launch(const Item* input, Item* output, unsigned steps) {
  Item state = copy;
  for (unsigned step = 0; step < steps; ++step) {
    const unsigned i = step < items ? step : step - items;
    state = (state ^ (state >> 29) ^ input[i]) * 0x9e3779b97f4a7c15 + step;
    output[i] = state;
  }
}
#endif

struct Problem {
  shardtune::buffer<Item> input{items};
  shardtune::buffer<Item> output{items};
};

template <int slot, int copy, bool planted>
void run(benchmark::State& state) {
  constexpr bool faster = planted && copy == 1 + (slot % 7);
  Problem& problem = shardtune::once<Problem>();
  shardtune::measure(state, {}, [&] {
    launch<copy>(problem.input.data(), problem.output.data(), faster ? items : items + (items / 20));
  });
}
