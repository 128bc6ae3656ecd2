#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace shardtune::cli {

// A command's file adds it to the command line with `const Registration name(add_function);`.
struct Registration {
  explicit Registration(void (*add)(CLI::App& app));
};

// One line on standard output, at once, also when that is a pipe.
void print(const std::string& line);
void warn(const std::string& line);

}  // namespace shardtune::cli
