#pragma once

#include <string>
#include <vector>

#include "core/evidence.hpp"

namespace shardtune {

// What a template sees; docs/reference.md lists it. An entry whose slot or values the study no
// longer has is left out, with a warning, so that only the study's own text ever becomes code.
Json template_data(const Study& study, const Evidence& evidence, std::vector<std::string>& warnings);

// Parts of that, for a header that is rendered one entry at a time. `slot` has a choice for each selector.
Json selectors_data(const Study& study);
Json entry_data(const Study& study, const std::vector<Choice>& slot, const Candidate& candidate);

// Where an entry is from, as one line of a comment.
std::string provenance(const Target& target, const Verdict& verdict);

// Text from a result file, made safe for any kind of comment.
std::string comment_text(std::string text);

}  // namespace shardtune
