// Nothing here names Shardtune: the configs come with the linked target.
#include <cstdio>
#include <rocprim/device/device_transform.hpp>
#include <rocprim/iterator/counting_iterator.hpp>

using rocprim::detail::target_arch;

// Asks as rocprim::transform does before it launches.
template <class T>
void print_config(const char* label, target_arch architecture) {
  using Config = rocprim::detail::wrapped_transform_config<rocprim::default_config, T>;
  const auto kernel = rocprim::detail::dispatch_target_arch<Config>(architecture).kernel_config;
  std::printf("%s: %u x %u\n", label, kernel.block_size, kernel.items_per_thread);
}

int main() {
  print_config<int>("gfx90a int", target_arch::gfx90a);
  print_config<double>("gfx1030 double", target_arch::gfx1030);

  constexpr int size = 1000;
  int* numbers = nullptr;
  if (hipMallocManaged(&numbers, size * sizeof(int)) != hipSuccess) {
    std::puts("There is no GPU to run on.");
    return 0;
  }
  const auto twice = [] __host__ __device__(int number) { return 2 * number; };
  const bool right = rocprim::transform(rocprim::counting_iterator<int>(0), numbers, size, twice) == hipSuccess &&
                     hipDeviceSynchronize() == hipSuccess && numbers[size - 1] == twice(size - 1);
  return hipFree(numbers) == hipSuccess && right ? 0 : 1;
}
