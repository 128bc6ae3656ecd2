#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/shard_file.hpp"

namespace shardtune {

// Finds the shards that are missing among result files that come without a plan, perhaps from several runs.
class ShardTally {
 public:
  void add(const ShardFile& file);

  // A line for each run that is incomplete.
  [[nodiscard]] std::vector<std::string> gaps() const;

 private:
  using Architectures = std::map<std::string, std::string>;  // by study

  // A file does not name its run. Those of one run have the same number of shards and the same studies.
  std::map<std::pair<int, std::set<std::string>>, std::multimap<int, Architectures>> shards_;
};

}  // namespace shardtune
