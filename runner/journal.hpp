#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/file_lock.hpp"
#include "core/shard_file.hpp"

namespace shardtune {

// One slot's measurements as they come in, a line each, so that a kill loses only those in flight.
// It belongs to the slot and not to a shard, and has one writer at a time.
class Journal {
 public:
  explicit Journal(Path path);
  ~Journal();

  // Times from another device cannot be compared with new ones; failures count anywhere.
  [[nodiscard]] std::vector<Trial> trials(const std::string& device) const;

  // Fills in the latest finished result for result.key that stands against the incumbent, if there is one.
  bool restore(SlotResult& result, const Candidate& incumbent) const;

  void add(const Trial& trial, const std::string& device) const;
  void add(const SlotResult& result) const;
  void clear() const;

 private:
  Path path_;
  FileLock lock_;
  std::vector<Json> lines_;
};

}  // namespace shardtune
