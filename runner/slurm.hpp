#pragma once

#include <string>
#include <vector>

#include "core/plan.hpp"
#include "runner/progress.hpp"

namespace shardtune {

struct Submission {
  std::vector<std::string> options;             // the user's, for sbatch, for both jobs
  std::vector<std::string> regenerate_options;  // further ones for the second job
  int at_once = 0;                              // the most shards that run together; 0 leaves it to Slurm
};

// Submits a job array of the shards that are neither done nor under way, and a job that regenerates the configs
// once all have ended.
void submit_shards(const Plan& plan, const Submission& submission, const Print& print);

}  // namespace shardtune
