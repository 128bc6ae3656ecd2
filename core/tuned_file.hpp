// The files from which programs read run-time parameters. The same code writes a trial's file and the one that ships.
#pragma once

#include <string>
#include <vector>

#include "core/study.hpp"
#include "core/target.hpp"

namespace shardtune {

// A slot's values, on their way into a file.
struct TunedEntry {
  const Study* study = nullptr;
  Assignment slot;
  Candidate candidate;
  std::string provenance;

  // The selectors and parameters together. The library's default has the parameters' defaults.
  [[nodiscard]] Assignment values() const;

  // An object of the run-time parameters, each in its JSON type.
  [[nodiscard]] Json run_time_values() const;
};

// As the value of an environment variable, this leaves it unset.
inline constexpr const char* unset_value = "unset";

// Within the folder of configs.
Path tuned_file_name(const Study& study, const Target& target, const Assignment& slot);

// What the file at `path` becomes with these entries, in their studies' format: environment, text, settings or proteus.
// A JSON file keeps what it has for other kernels.
std::string tuned_file_text(const Path& path, const std::vector<TunedEntry>& entries);

}  // namespace shardtune
