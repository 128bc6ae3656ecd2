#pragma once

#include <string>

#include "generator/report/run.hpp"

namespace shardtune {

// What changed, in GitHub's Markdown, and short enough to describe a pull request.
std::string report_summary(const TuningRun& run);

}  // namespace shardtune
