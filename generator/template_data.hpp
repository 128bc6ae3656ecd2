#pragma once

#include <string>
#include <vector>

#include "core/evidence.hpp"

namespace shardtune {

// What a template sees; docs/reference.md lists it.
Json template_data(const Study& study, const Evidence& evidence, std::vector<std::string>& warnings);

// Parts of that, for a header that is rendered one entry at a time. `slot` has a choice for each selector.
Json selectors_data(const Study& study);
Json entry_data(const Study& study, const std::vector<Choice>& slot, const Candidate& candidate);

}  // namespace shardtune
