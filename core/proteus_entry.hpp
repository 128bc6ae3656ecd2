#pragma once

#include <string>

#include "core/value.hpp"

namespace shardtune {

// One kernel's entry in a PROTEUS_TUNED_KERNELS file, from parameters that are named as its keys are.
// Proteus takes a missing key, or a value of the wrong type, for its default and says nothing. Its defaults also
// change between releases. So every key is written, and whatever Proteus would drop is refused here.
Json proteus_entry(const std::string& kernel, const Candidate& candidate);

}  // namespace shardtune
