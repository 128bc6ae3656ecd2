#pragma once

#include <set>
#include <string>

#include "core/conditions.hpp"

namespace shardtune {

// The files on which a program's times and answers depend: its INPUTS, whatever its commands and
// variables name by a full path, and the shared libraries of the executables among those.
std::set<std::string> program_inputs(const Study& study, const Program& program, const Limits& limits);

}  // namespace shardtune
