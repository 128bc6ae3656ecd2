#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/causes.hpp"
#include "core/study.hpp"

namespace shardtune {

struct Failure {
  std::string cause;
  std::string message;
};

// One candidate's times on one workload.
struct Timing {
  std::vector<double> seconds;  // per launch
  std::int64_t iterations = 0;  // launches per sample
  double items = 0;             // per launch, if the benchmark says
  double bytes = 0;
};

// All that is known of one candidate.
struct Trial {
  Candidate candidate;
  std::optional<Failure> failure;
  std::vector<Timing> timings;  // one per workload
  bool checked = false;         // its output was compared with a reference

  // The score from each workload's samples at the given quantile.
  [[nodiscard]] double score(const std::vector<Workload>& workloads, double fraction) const;
};

void to_json(Json& json, const Failure& failure);
void from_json(const Json& json, Failure& failure);
void to_json(Json& json, const Timing& timing);
void from_json(const Json& json, Timing& timing);
void to_json(Json& json, const Trial& trial);
void from_json(const Json& json, Trial& trial);

}  // namespace shardtune
