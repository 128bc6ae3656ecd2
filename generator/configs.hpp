#pragma once

#include <string>
#include <vector>

#include "core/plan.hpp"
#include "generator/collect.hpp"

namespace shardtune {

struct Regenerated {
  std::vector<Finding> findings;
  std::vector<Path> changed;
  std::vector<std::string> warnings;
};

// Takes the results into the evidence and renders the headers: all files or none. Incomplete results
// are an error, unless `finished_slots_only` asks to publish what there is.
Regenerated regenerate_configs(const Plan& plan, bool finished_slots_only);

// Renders the headers from the evidence alone, as after a merge or a change of template.
Regenerated render_configs(const Plan& plan);

// Fails if a header differs from what its evidence renders. Returns warnings, among them the entries
// that were measured on sources that have since changed.
std::vector<std::string> check_configs(const Plan& plan);

}  // namespace shardtune
