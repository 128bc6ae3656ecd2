#pragma once

#include <string>
#include <string_view>

namespace shardtune {

// A preprocessed HIP or CUDA source with nothing between the braces of its kernels. The host pass makes the same
// stub of a kernel whatever its body, but would instantiate that body and all that it calls.
std::string without_kernel_bodies(std::string_view preprocessed);

}  // namespace shardtune
