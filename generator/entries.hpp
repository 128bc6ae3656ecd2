// What of the evidence goes into an output, whatever its format.
#pragma once

#include <string>
#include <vector>

#include "core/evidence.hpp"

namespace shardtune {

struct OutputEntry {
  std::vector<Choice> slot;  // a choice for each selector
  Candidate winner;
  std::string provenance;
};

// In the order of the declaration. An entry whose slot or values the study no longer has is left out, with a
// warning, so that only the study's own text ever becomes code.
std::vector<OutputEntry> output_entries(const Study& study, const TargetEntries& section,
                                        std::vector<std::string>& warnings);

// Where an entry is from, as one line of a comment.
std::string provenance(const Target& target, const Verdict& verdict);

// Text from a result file, made safe for any kind of comment.
std::string comment_text(std::string text);

}  // namespace shardtune
