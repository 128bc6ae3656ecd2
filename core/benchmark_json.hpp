// The JSON that Google Benchmark writes.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/files.hpp"

namespace shardtune {

// A row's plain members, each as text.
using BenchmarkRow = std::map<std::string, std::string>;

std::vector<BenchmarkRow> read_benchmark_rows(const Path& path);

// NaN if the text is no number.
double figure_in(std::string_view text);

// Of a time_unit; NaN if it is none.
double seconds_in_unit(std::string_view unit);

}  // namespace shardtune
