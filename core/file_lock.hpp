#pragma once

#include <optional>

#include "core/files.hpp"

namespace shardtune {

// Waits for a lock that excludes other processes and threads. It ends with its holder, however that dies.
class FileLock {
 public:
  enum class Mode { exclusive, shared };

  explicit FileLock(const Path& path, Mode mode = Mode::exclusive);
  FileLock(const FileLock&) = delete;
  ~FileLock();

  // Whether anyone holds it exclusively at this moment.
  static bool is_held(const Path& path);

  // False if the file was removed while this waited for it.
  [[nodiscard]] bool is_at(const Path& path) const;

 private:
  int descriptor_;
};

// The right to read, change and replace a folder's files, as build trees that share their configs need it.
// The folder may be checked in, so nothing stays behind in it, not even from a holder that was killed.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder);
  FolderLock(const FolderLock&) = delete;
  ~FolderLock();

 private:
  Path path_;
  bool is_new_folder_;
  std::optional<FileLock> lock_;
};

}  // namespace shardtune
