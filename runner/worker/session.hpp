#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <shardtune/detail/device.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace shardtune::detail {

// A candidate's fault, with one of the causes in core/trial.hpp.
struct Rejection : std::runtime_error {
  Rejection(const char* why, const std::string& message) : std::runtime_error(message), cause(why) {}
  const char* cause;
};

// Too little memory for a slot's inputs, which is no candidate's fault.
struct OutOfMemory : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What the benchmarks' API and the worker's loop share.
struct Session {
  device* current_device = &host_device();
  bool checking = true;  // whether measure() poisons and compares
  bool checked = false;  // whether it has had outputs to compare

  using ProblemKey = std::pair<std::string, std::vector<std::int64_t>>;
  std::map<ProblemKey, std::unique_ptr<void, void (*)(void*)>> problems;

  void* scratch = nullptr;
  std::size_t scratch_bytes = 0;

  void forget_problems();
};

Session& session();

}  // namespace shardtune::detail
