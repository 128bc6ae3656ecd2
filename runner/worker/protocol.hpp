// A supervisor and its worker exchange one line of JSON at a time, on a descriptor of their own, so
// that nothing a benchmark prints is taken for an answer.
//
//   on start            -> Hello
//   {"load": module}    -> {}
//   {"launch": Launch}  -> {"timing": Timing}
//   SampleRequest       -> {"timing": Timing, "checked": bool}
//
// Any answer may instead be {"failure": Failure, "usable": bool}, or {"error": text} for a fault
// that is no candidate's. A request may be sent before the last one is answered.
#pragma once

#include <string>
#include <vector>

#include "runner/process.hpp"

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

struct SampleRequest;  // in runner/worker/messages.hpp

}  // namespace shardtune::protocol
