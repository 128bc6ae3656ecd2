#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/evidence.hpp"

namespace shardtune {

// Compares what entries were measured on with what the project has now. It runs no compiler.
class ChangedSources {
 public:
  explicit ChangedSources(const Plan& plan) : plan_(plan) {}

  // The project's files that have changed or gone. Library headers are compared only in a build tree
  // that has built the study for the target's architecture, as no other knows where they are.
  std::vector<std::string> since(const PlannedStudy& study, const Target& target, const Sources& measured);

 private:
  const std::optional<std::string>& libraries_of(const Toolchain& toolchain);

  const Plan& plan_;
  std::map<const Toolchain*, std::optional<std::string>> libraries_;
};

// A line for each study, target and set of changes, with the slots whose entries it concerns.
std::vector<std::string> entries_on_changed_sources(const Plan& plan);

}  // namespace shardtune
