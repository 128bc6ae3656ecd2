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
#include "runner/process.hpp"

namespace shardtune {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Surroundings, removed, variables, output_file, error_file)
}

namespace shardtune::protocol {

inline constexpr int channel_descriptor = 3;

// A worker that finds a SampleRequest in this environment variable serves it alone, and prints the answer.
inline constexpr const char* request_variable = "SHARDTUNE_REQUEST";

// Each module exports this function, from a candidate's index to its benchmark.
inline constexpr const char* entry_point = "shardtune_candidate";

struct Hello {
  std::string architecture;
  std::string model;
  std::string id;
};

// A program to run once.
struct Launch {
  std::string directory;
  std::vector<std::string> arguments;  // empty if the request is for a benchmark
  Surroundings surroundings;
  double timeout_seconds = 0;
};

struct SampleRequest {
  std::string slot;  // inputs are kept until this changes
  std::string module;
  int index = 0;
  std::vector<std::int64_t> arguments;
  int samples = 0;
  std::int64_t iterations = 0;
  bool check = false;
  Json values;    // what shardtune::parameter() reads, by name
  Launch launch;  // in place of all the above
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hello, architecture, model, id)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Launch, directory, arguments, surroundings, timeout_seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SampleRequest, slot, module, index, arguments, samples, iterations, check, values,
                                   launch)

}  // namespace shardtune::protocol
