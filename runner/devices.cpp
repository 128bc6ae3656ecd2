#include "runner/devices.hpp"

#include <charconv>
#include <cstdlib>
#include <sstream>

namespace shardtune {
namespace {

std::string environment_text(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

// CTest writes "id:2,slots:1".
std::optional<unsigned> allocated_ordinal() {
  constexpr std::string_view prefix = "id:";
  const std::string allocation = environment_text("CTEST_RESOURCE_GROUP_0_GPUS");
  if (!allocation.starts_with(prefix)) return std::nullopt;
  unsigned ordinal = 0;
  const auto [end, error] =
      std::from_chars(allocation.data() + prefix.size(), allocation.data() + allocation.size(), ordinal);
  if (error != std::errc() || *end != ',')
    fail("CTest allocated the GPU '{}'; the ids in a resource file must count the visible GPUs from 0", allocation);
  return ordinal;
}

}  // namespace

void keep_to_allocated_gpu(const Toolchain& toolchain) {
  const std::optional<unsigned> ordinal = allocated_ordinal();
  if (!ordinal) return;
  // HIP counts within ROCR_VISIBLE_DEVICES, and reads CUDA's variable where its own is empty.
  const char* variable = toolchain.architecture.starts_with("gfx") ? "HIP_VISIBLE_DEVICES" : "CUDA_VISIBLE_DEVICES";
  const char* granting = environment_text(variable).empty() ? "CUDA_VISIBLE_DEVICES" : variable;
  std::string device = std::to_string(*ordinal);
  if (const char* granted = std::getenv(granting)) {
    std::istringstream devices(granted);
    for (unsigned i = 0; i <= *ordinal; ++i) {
      if (!std::getline(devices, device, ','))
        fail("CTest allocated GPU {}, counting from 0, but {} is '{}'", *ordinal, granting, granted);
    }
  }
  ::setenv(variable, device.c_str(), 1);
}

std::optional<Target> allocated_gpu() {
  const std::optional<unsigned> ordinal = allocated_ordinal();
  if (!ordinal) return std::nullopt;
  std::istringstream listed(environment_text(fmt::format("SHARDTUNE_GPU_{}", *ordinal).c_str()));
  Target target;
  listed >> target.architecture >> std::ws;
  return std::getline(listed, target.model) ? std::optional(target) : std::nullopt;
}

}  // namespace shardtune
