#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/plan.hpp"
#include "core/target.hpp"
#include "core/trial.hpp"
#include "core/verdict.hpp"

namespace shardtune {

// Where a slot's time went, in seconds.
struct Spent {
  double compiling = 0;  // of CPU time, the build step's share included
  double choosing = 0;   // which candidates to try
  double loading = 0;    // modules and inputs
  double measuring = 0;
  double waiting = 0;  // for the device, while something else had it
};

void to_json(Json& json, const Spent& spent);
void from_json(const Json& json, Spent& spent);

struct SlotResult {
  std::string study;
  Assignment slot;
  std::string key;  // see verdict_key()
  Target target;
  std::string device;  // tells two devices of one model apart
  std::vector<std::string> workloads;
  std::optional<Verdict> verdict;
  std::string error;  // why there is no verdict

  // Written as Google Benchmark rows, and read back only on request: choosing needs only the verdict.
  std::vector<Trial> trials;
  std::vector<Trial> finalists;

  Spent spent;
};

// As much of a study as it takes to make sense of its results without the project.
struct Outline {
  struct Range {
    std::string name;
    std::vector<Value> values;
    std::string when;
  };

  std::vector<Range> parameters;
  std::vector<double> weights;  // of the workloads
};

// Of the studies that the plan tunes, by name.
std::map<std::string, Outline> outlines_of(const Plan& plan);

// What one shard found.
struct ShardFile {
  int shard = 0;
  int shards = 1;
  std::vector<SlotResult> slots;
  double seconds = 0;  // by the clock on the wall
  std::map<std::string, Outline> studies;
};

Path shard_file_path(const Plan& plan, int shard);

// Google Benchmark's JSON, with the verdicts under the extra key "shardtune".
std::string shard_file_text(const ShardFile& file);

ShardFile read_shard_file(const Path& path);

// Also fills in each slot's trials and finalists.
ShardFile read_shard_file_with_trials(const Path& path);

}  // namespace shardtune
