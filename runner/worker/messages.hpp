// The messages of runner/worker/protocol.hpp as JSON, for the sources that send or receive them.
#pragma once

#include "core/json.hpp"
#include "runner/worker/protocol.hpp"

namespace shardtune {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Surroundings, removed, variables, output_file, error_file)
}

namespace shardtune::protocol {

struct SampleRequest {
  std::string slot;  // inputs are kept until this changes
  std::string module;
  int index = 0;
  std::vector<std::int64_t> arguments;
  int samples = 0;
  std::int64_t iterations = 0;
  bool check = false;
  Json values;  // what shardtune::parameter() reads, by name
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hello, architecture, model, id)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Launch, directory, arguments, surroundings, timeout_seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SampleRequest, slot, module, index, arguments, samples, iterations, check, values)

}  // namespace shardtune::protocol
