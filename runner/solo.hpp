#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/plan.hpp"
#include "runner/process.hpp"

namespace shardtune {

// Which candidate to run alone, and on what.
struct SoloChoice {
  std::string study;
  std::vector<std::string> values;   // name=value; a parameter that is left out has the incumbent's value
  bool from_default = false;         // or the default's
  std::string workload;              // empty for the first that is scored
  std::optional<std::int64_t> size;  // in place of the workload's first argument
  std::optional<int> trials;
};

// One process that runs it, without a supervisor or a time limit.
struct Solo {
  std::string description;
  Command command;
  Surroundings surroundings;
};

// Compiles the candidate if need be.
Solo prepare_solo(const Plan& plan, const SoloChoice& choice);

// The same, to paste into a POSIX shell.
std::string shell_line(const Solo& solo);

}  // namespace shardtune
