#include "core/shard_tally.hpp"

#include <fmt/ranges.h>

namespace shardtune {

void ShardTally::add(const ShardFile& file) {
  std::set<std::string> studies;
  for (const auto& [name, outline] : file.studies) studies.insert(name);
  Architectures architectures;
  for (const SlotResult& result : file.slots) architectures[result.study] = result.target.architecture;
  shards_[{file.shards, studies}].emplace(file.shard, std::move(architectures));
}

std::vector<std::string> ShardTally::gaps() const {
  std::set<std::string> gaps;
  for (const auto& [run, shards] : shards_) {
    std::set<Architectures::value_type> tuned;
    for (const auto& [shard, architectures] : shards) tuned.insert(architectures.begin(), architectures.end());
    for (const auto& [study, architecture] : tuned) {
      // A shard that has the study on another architecture is of another run.
      std::set<int> given;
      for (const auto& [shard, architectures] : shards) {
        if (!architectures.contains(study) || architectures.at(study) == architecture) given.insert(shard);
      }
      if (std::ssize(given) < run.first)
        gaps.insert(fmt::format("of {} shards for {}, only these were given: {}", run.first, architecture,
                                fmt::join(given, ", ")));
    }
  }
  return {gaps.begin(), gaps.end()};
}

}  // namespace shardtune
