#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/shards.hpp"

namespace shardtune {

// A command line as the build system ran it.
struct Command {
  std::string directory;
  std::vector<std::string> arguments;
};

// The argument after the given option.
std::string value_of(const Command& command, std::string_view option);

// How the project compiles and links a study's source, and what goes into it.
struct Recipe {
  Command compile;
  Command link;
  std::map<std::string, std::string> inputs;  // the digest of each source, header, library and the compiler
  std::string key;                            // of all the above, whatever folder the project is in
};

Recipe read_recipe(const Toolchain& toolchain);
void write_recipe(const Toolchain& toolchain, const Recipe& recipe);

// Changes when the slot's times could: with the sources, flags, compiler or workloads.
std::string measurement_key(const Slot& slot, const Recipe& recipe);

// Changes when the slot's winner could: also with the space and the way that it is searched.
std::string verdict_key(const Plan& plan, const Slot& slot, const Recipe& recipe);

}  // namespace shardtune
