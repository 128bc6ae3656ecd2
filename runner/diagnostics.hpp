#pragma once

#include <set>
#include <string>
#include <vector>

#include "runner/process.hpp"

namespace shardtune {

// Benchmark i of a batch stands on line i + 1 of this imaginary file.
inline constexpr std::string_view batch_file_name = "shardtune-batch";

struct Diagnostics {
  std::string summary;             // the first errors
  std::set<std::size_t> suspects;  // the benchmarks that the messages point at
};

// Reads what a compiler or linker said as it failed. A fault of the machine, such as a full disk, is thrown.
Diagnostics diagnose(const Finished& finished, const std::vector<std::string>& benchmarks);

}  // namespace shardtune
