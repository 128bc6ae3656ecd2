#pragma once

#include "core/files.hpp"

namespace shardtune {

// Waits for a lock that excludes other processes and threads. It ends with its holder, however that dies.
class FileLock {
 public:
  enum class Mode { exclusive, shared };

  explicit FileLock(const Path& path, Mode mode = Mode::exclusive);
  FileLock(const FileLock&) = delete;
  ~FileLock();

 private:
  int descriptor_;
};

}  // namespace shardtune
