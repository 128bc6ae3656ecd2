#pragma once

#include <string>
#include <vector>

#include "core/evidence.hpp"

namespace shardtune {

// What a template sees; docs/reference.md lists it. An entry whose slot or values the study no
// longer has is left out, with a warning, so that only the study's own text ever becomes code.
Json template_data(const Study& study, const Evidence& evidence, std::vector<std::string>& warnings);

}  // namespace shardtune
