// A supervisor and its worker exchange one line of JSON at a time, on a descriptor of their own, so
// that nothing a benchmark prints is taken for an answer.
//
//   on start            -> Hello
//   {"load": module}    -> {}
//   SampleRequest       -> {"timing": Timing, "checked": bool}
//
// Any answer may instead be {"failure": Failure, "usable": bool}, or {"error": text} for a fault
// that is no candidate's.
#pragma once

#include <string>
#include <vector>

#include "core/json.hpp"

namespace shardtune::protocol {

inline constexpr int channel_descriptor = 3;

// Each module exports this function, from a candidate's index to its benchmark.
inline constexpr const char* entry_point = "shardtune_candidate";

struct Hello {
  std::string architecture;
  std::string model;
  std::string id;
};

struct SampleRequest {
  std::string slot;  // inputs are kept until this changes
  std::string module;
  int index = 0;
  std::vector<std::int64_t> arguments;
  int samples = 0;
  std::int64_t iterations = 0;
  bool check = false;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hello, architecture, model, id)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SampleRequest, slot, module, index, arguments, samples, iterations, check)

}  // namespace shardtune::protocol
