#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/plan.hpp"
#include "core/target.hpp"
#include "core/trial.hpp"
#include "core/verdict.hpp"

namespace shardtune {

struct SlotResult {
  std::string study;
  Assignment slot;
  std::string key;  // see verdict_key()
  Target target;
  std::string device;  // tells two devices of one model apart
  std::vector<std::string> workloads;
  std::optional<Verdict> verdict;
  std::string error;  // why there is no verdict

  // Written as Google Benchmark rows, and not read back: choosing needs only the verdict.
  std::vector<Trial> trials;
  std::vector<Trial> finalists;
};

// What one shard found.
struct ShardFile {
  int shard = 0;
  int shards = 1;
  std::vector<SlotResult> slots;
};

Path shard_file_path(const Plan& plan, int shard);

// Google Benchmark's JSON, with the verdicts under the extra key "shardtune".
std::string shard_file_text(const ShardFile& file);

ShardFile read_shard_file(const Path& path);

}  // namespace shardtune
