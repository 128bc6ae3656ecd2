#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "core/json.hpp"
#include "core/scratch_directory.hpp"
#include "runner/process.hpp"

namespace shardtune::test {

using Arguments = std::vector<std::string>;

// CMake wraps its messages, so all runs of white space count as one space.
std::string squeezed(const std::string& text);

MATCHER(Succeeds, "") {
  *result_listener << arg.exit.describe() << "\n" << arg.output;
  return arg.exit.succeeded();
}

MATCHER_P(Says, text, "") {
  *result_listener << "it says:\n" << arg.output;
  return squeezed(arg.output).find(text) != std::string::npos;
}

MATCHER_P(FailsSaying, text, "") {
  *result_listener << arg.exit.describe() << "\n" << arg.output;
  return arg.exit.status != 0 && squeezed(arg.output).find(text) != std::string::npos;
}

// The installed tool.
Finished tool(const Arguments& arguments);

// Compiles and runs a program, with warnings as errors.
Finished compile_and_run(const std::string& source, const Arguments& options = {});

// A user's CMake project that has found the installed package, in a folder with spaces in its name.
class Project {
 public:
  explicit Project(const std::string& cmake_code, std::string generator = "Ninja");

  void declare(const std::string& cmake_code) const;
  void write(const Path& file, const std::string& content) const;
  [[nodiscard]] std::string read(const Path& file) const;
  [[nodiscard]] Path path(const Path& file) const { return root_ / file; }

  // A program run in the project's folder. Its device locks are its own, so tests can run side by side.
  [[nodiscard]] Command command(const Arguments& arguments) const;

  Finished configure(const Arguments& options = {}) const;  // NOLINT(modernize-use-nodiscard)
  Finished build(const std::string& target = "all") const;  // NOLINT(modernize-use-nodiscard)
  Finished ctest(const Arguments& options = {}) const;      // NOLINT(modernize-use-nodiscard)

  // The four commands of the flow, up to the first that fails, with all that they printed.
  Finished tune(const Arguments& options = {}) const;  // NOLINT(modernize-use-nodiscard)

  // The entries of the first target in configs/<study>.json.
  [[nodiscard]] Json entries(const std::string& study) const;
  [[nodiscard]] Json results(int shard = 0) const;

 private:
  ScratchDirectory scratch_;
  Path root_;
  std::string generator_;
};

}  // namespace shardtune::test

namespace shardtune {
inline void PrintTo(const Finished& finished, std::ostream* stream) { *stream << finished.exit.describe(); }
}  // namespace shardtune
