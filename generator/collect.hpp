#pragma once

#include <string>
#include <vector>

#include "core/evidence.hpp"
#include "core/shard_file.hpp"
#include "core/shards.hpp"

namespace shardtune {

// A slot's verdict, checked against the study and found to be current.
struct Finding {
  const Study* study;
  Assignment slot;
  Target target;
  Verdict verdict;
};

struct Collected {
  std::vector<Finding> findings;  // in the plan's order
  std::vector<std::string> gaps;  // what is missing, failed or stale, and what to run
};

// Reads the plan's shard files. Fails on results that are not comparable.
Collected collect_results(const Plan& plan, const std::map<const Study*, Evidence>& evidence);

}  // namespace shardtune
