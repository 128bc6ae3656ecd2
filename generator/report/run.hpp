// The results that a report is about.
#pragma once

#include <string>
#include <vector>

#include "core/shard_file.hpp"

namespace shardtune {

// One study's slots on one target.
struct StudyResults {
  std::string name;
  Target target;
  Outline outline;
  std::vector<SlotResult> slots;
};

struct ShardTime {
  std::string file;
  double seconds = 0;
};

struct TuningRun {
  std::vector<StudyResults> studies;  // by name, then target
  std::vector<ShardTime> shards;
  std::vector<std::string> gaps;  // what is missing or out of date
};

// The result files that the build tree has so far.
TuningRun read_run(const Plan& plan);

// A folder stands for the JSON files in it.
TuningRun read_run(const std::vector<Path>& files_or_folders);

std::vector<const Verdict*> verdicts_of(const StudyResults& study);
std::vector<const Verdict*> verdicts_of(const TuningRun& run);

}  // namespace shardtune
