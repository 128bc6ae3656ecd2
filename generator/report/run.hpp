// The results that a report is about, and the figures that its page and its summary share.
#pragma once

#include <optional>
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

struct MeanGain {
  double gain = 1;
  double noise = 0;  // as a fraction
  std::size_t slots = 1;
};

// The geometric mean over the slots that have such a gain, if any has.
std::optional<MeanGain> mean_gain(const std::vector<const Verdict*>& verdicts, std::optional<double> Verdict::* gain);

std::vector<const Verdict*> verdicts_of(const StudyResults& study);
std::vector<const Verdict*> verdicts_of(const TuningRun& run);

// A winner's value that is the last in its range, so that a better one may lie beyond.
struct Edge {
  std::string parameter;
  std::int64_t value = 0;
  bool highest = false;
};

std::vector<Edge> edges_of(const Outline& outline, const SlotResult& slot);

}  // namespace shardtune
