// Each of these adds its subcommands, and what they do, to the command line.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace shardtune::cli {

void add_generate(CLI::App& app);
void add_build_steps(CLI::App& app);

// One line on standard output, at once, also when that is a pipe.
void print(const std::string& line);
void warn(const std::string& line);

}  // namespace shardtune::cli
