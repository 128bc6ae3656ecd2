#pragma once

#include "core/files.hpp"

namespace shardtune {

// A new, empty folder that is removed with everything in it.
class ScratchDirectory {
 public:
  explicit ScratchDirectory(const Path& parent = std::filesystem::temp_directory_path());
  ScratchDirectory(const ScratchDirectory&) = delete;
  ~ScratchDirectory();

  [[nodiscard]] const Path& path() const { return path_; }
  Path operator/(const Path& name) const { return path_ / name; }

 private:
  Path path_;
};

}  // namespace shardtune
