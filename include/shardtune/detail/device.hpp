// What a worker needs from the device that it measures on. Not for a benchmark's author.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

#include "comparison.hpp"

#define SHARDTUNE_EXPORT __attribute__((visibility("default")))

namespace shardtune::detail {

// The device refused a launch, or a kernel faulted.
struct SHARDTUNE_EXPORT device_error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct device_identity {
  std::string architecture;
  std::string model;
  std::string id;  // tells devices of one model apart
};

class SHARDTUNE_EXPORT device {
 public:
  virtual ~device() = default;

  // Throws if there is no device to use.
  virtual device_identity open() = 0;

  // Zeroed memory, or null if there is not enough.
  virtual void* allocate(std::size_t bytes) = 0;
  virtual void release(void* memory) = 0;

  virtual void poison(const comparison& output) = 0;
  virtual findings compare(const comparison& output) = 0;

  // Time one launch. `status` is what the launch returned.
  virtual void start() = 0;
  virtual double stop(int status) = 0;

  // Shorter launches are repeated until a sample lasts this long.
  [[nodiscard]] virtual double shortest_sample_seconds() const = 0;

  // Whether the next candidate can run in this process, after one has failed.
  [[nodiscard]] virtual bool usable() = 0;
};

SHARDTUNE_EXPORT device& host_device();

// A worker's main function: measures what its supervisor asks for, until that goes away.
SHARDTUNE_EXPORT int serve(device& device);

}  // namespace shardtune::detail
