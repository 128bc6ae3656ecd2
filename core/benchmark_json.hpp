#pragma once

#include "core/json.hpp"

namespace shardtune {

// Google Benchmark's JSON, whose bare NaN and Infinity are not valid elsewhere. Errors name the file.
Json parse_benchmark_json(const Path& path);

}  // namespace shardtune
