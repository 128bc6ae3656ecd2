#pragma once

#include "core/study.hpp"

namespace shardtune {

// The path of a study's output that is written whole. Fails if a file there is somebody's own work,
// such as one of rocPRIM's headers.
Path own_output(const Path& configs_directory, const Study& study, const Path& file);

}  // namespace shardtune
