#pragma once

#include <optional>
#include <string>

#include "core/sources.hpp"
#include "core/value.hpp"

namespace shardtune {

// What a slot's final decided, and on what grounds.
struct Verdict {
  enum class Outcome {
    replaced,  // the winner beat the incumbent beyond noise, or the incumbent failed
    kept,      // nothing did
    too_noisy  // the machine was too noisy to tell, so the incumbent stays
  };

  Outcome outcome = Outcome::kept;
  Candidate winner;
  Candidate incumbent;
  double seconds = 0;                       // the winner's score
  std::optional<double> gain;               // the incumbent's time over the winner's, unless the incumbent failed
  std::optional<double> gain_over_default;  // likewise for the default
  double noise = 0;                         // the uncertainty of the gain, as a fraction
  bool checked = false;                     // the winner's output was compared with a reference
  int candidates = 0;
  int failures = 0;
  std::string compiler;
  Sources sources;

  // A verdict still stands while the slot uses either what it was measured against, or its winner.
  [[nodiscard]] bool stands_against(const Candidate& today) const { return today == incumbent || today == winner; }
};

void to_json(Json& json, const Verdict& verdict);

// Refuses senseless figures.
void from_json(const Json& json, Verdict& verdict);

}  // namespace shardtune
