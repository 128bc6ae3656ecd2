#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/conditions.hpp"
#include "core/study.hpp"

namespace shardtune {

// How a study is compiled and run in this build tree.
struct Toolchain {
  Path directory;  // the study's own folder in the build tree
  Path worker;
  std::string compiler_id;  // as CMake names it
  std::string compiler_version;
  std::string architecture;  // empty for the host
  Limits limits;

  [[nodiscard]] bool on_host() const { return architecture.empty(); }
  [[nodiscard]] std::string compiler() const { return compiler_id + " " + compiler_version; }
};

struct PlannedStudy {
  Study study;
  std::optional<Toolchain> toolchain;  // only if this build tree tunes the study
};

// What configuring decided. CMake writes it; every command of the tool starts from it.
struct Plan {
  std::vector<PlannedStudy> studies;
  std::string slots;  // a regular expression that the names of the tuned slots match; empty for all
  int shards = 1;
  std::optional<int> current_shard;
  std::string strategy;
  std::int64_t budget = 0;       // candidates per slot; 0 for no limit
  std::int64_t time_budget = 0;  // wall seconds per shard; 0 for no limit
  std::int64_t seed = 0;
  Path ctest;
  Path source_directory;
  Path binary_directory;
  Path results_directory;
  Path configs_directory;

  // Null if there is none.
  [[nodiscard]] const PlannedStudy* find(const std::string& study) const;

  // The study that this one names with AFTER.
  [[nodiscard]] const PlannedStudy& leader_of(const Study& study) const;
};

// The folder of a build tree that holds the plan, and a folder for each study.
Path studies_directory(const Path& build_directory);

Plan read_plan(const Path& build_directory);

}  // namespace shardtune
