#pragma once

#include "core/trial.hpp"

namespace shardtune {

struct ReportedTime {
  double seconds = 0;
  std::optional<Failure> failure;
};

// From the Google Benchmark JSON that a program has written: the geometric mean, over its benchmarks,
// of each one's median real time.
ReportedTime reported_time(const Path& file);

}  // namespace shardtune
