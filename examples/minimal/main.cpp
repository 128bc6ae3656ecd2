#include <cstdio>

#include "kernel.hpp"
#include "sum.hpp"

int main() {
  constexpr int lanes = tuned::sum_config<float>::lanes;
  const float items[] = {1, 2, 3, 4};
  std::printf("sum %g, with %d lanes\n", sum<lanes>(items, 4), lanes);
}
