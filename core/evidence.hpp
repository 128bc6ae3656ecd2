#pragma once

#include <map>
#include <vector>

#include "core/plan.hpp"
#include "core/target.hpp"
#include "core/verdict.hpp"

namespace shardtune {

struct TargetEntries {
  Target target;
  std::map<Assignment, Verdict> entries;  // by slot
};

// A study's checked-in winners: configs/<study>.json.
struct Evidence {
  std::vector<TargetEntries> targets;  // in the order in which they were first tuned

  // The slot's entry, unless it has none or the study no longer has the entry's values.
  [[nodiscard]] const Verdict* entry(const Study& study, const Target& target, const Assignment& slot) const;

  // What the slot uses today on this target.
  [[nodiscard]] Candidate incumbent(const Study& study, const Target& target, const Assignment& slot) const;

  void set_entry(const Target& target, const Assignment& slot, Verdict verdict);
};

Path evidence_path(const Path& configs_directory, const Study& study);

// Empty if the study has no file yet.
Evidence read_evidence(const Path& configs_directory, const Study& study);

// Of the studies that the plan tunes.
std::map<const Study*, Evidence> read_evidence(const Plan& plan);

std::string evidence_text(const Study& study, const Evidence& evidence);

}  // namespace shardtune
