#pragma once

#include <string>

#include "generator/report/run.hpp"

namespace shardtune {

// One HTML file that needs no other: templates/report/ with the run's data.
std::string report_page(const TuningRun& run);

}  // namespace shardtune
