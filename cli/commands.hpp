#pragma once

#include <CLI/CLI.hpp>
#include <initializer_list>
#include <string>

#include "cli/console.hpp"

namespace shardtune::cli {

// A command's file adds it to the command line with `const Registration name(add_function);`.
struct Registration {
  explicit Registration(void (*add)(CLI::App& app));
};

// Each example is the arguments after the command's name.
CLI::App* add_command(CLI::App& app, const char* name, const char* summary,
                      std::initializer_list<const char*> examples);

// -B, which is required unless the caller says otherwise.
CLI::Option* add_build_directory(CLI::App& command, std::string& directory, const char* description);

// Refuses a number outside the bounds, which --help does not spell out.
CLI::Validator within(std::int64_t least, std::int64_t most);

}  // namespace shardtune::cli
