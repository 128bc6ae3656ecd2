#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cub/tuned/scan.cuh>

cudaError_t running_sums(void* storage, std::size_t& bytes, const std::uint8_t* in, std::uint8_t* out, int count) {
  // The one change: this was cub::DeviceScan::InclusiveSum.
  return cub::tuned::DeviceScan::InclusiveSum(storage, bytes, in, out, count);
}

int main() {
  constexpr int count = 20'000'003;
  std::uint8_t* items = nullptr;
  if (cudaMallocManaged(&items, count) != cudaSuccess) {
    std::puts("There is no GPU to run on.");
    return 0;
  }
  std::fill_n(items, count, 1);

  void* storage = nullptr;
  std::size_t bytes = 0;
  const bool right = running_sums(nullptr, bytes, items, items, count) == cudaSuccess &&
                     cudaMalloc(&storage, bytes) == cudaSuccess &&
                     running_sums(storage, bytes, items, items, count) == cudaSuccess &&
                     cudaDeviceSynchronize() == cudaSuccess && items[count - 1] == count % 256;
  std::puts(right ? "The sums are right." : "The scan failed.");
  return right ? 0 : 1;
}
