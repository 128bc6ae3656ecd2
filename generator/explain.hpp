// Which entry a study's output gives to some types on some target, by the rules that the built-in templates follow.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/evidence.hpp"

namespace shardtune {

struct Question {
  std::string study;
  std::string target;                  // words of an architecture and a model; empty for every tuned target
  std::vector<std::string> selectors;  // [<name>=]<value>; a selector that is left out takes each of its values
};

struct Explanation {
  enum class Origin : std::uint8_t { measured, borrowed, standard };

  std::string asked;  // "device_scan value_type=unsigned on gfx90a"
  Origin origin = Origin::standard;
  std::string reason;
  Candidate values;
  std::string config;  // as a C++ type, if the study has a CONFIG

  // Unless the default applies:
  Assignment slot;
  std::optional<Verdict> verdict;
  Path evidence_file;
  std::string macro;  // what a build must define to get this entry, if anything
  std::vector<std::string> changed_sources;
};

std::vector<Explanation> explain(const Plan& plan, const Question& question);

}  // namespace shardtune
