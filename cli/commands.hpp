#pragma once

#include <CLI/CLI.hpp>

#include "cli/console.hpp"

namespace shardtune::cli {

// A command's file adds it to the command line with `const Registration name(add_function);`.
struct Registration {
  explicit Registration(void (*add)(CLI::App& app));
};

}  // namespace shardtune::cli
