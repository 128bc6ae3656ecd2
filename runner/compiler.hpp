#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/plan.hpp"
#include "core/recipe.hpp"
#include "runner/diagnostics.hpp"
#include "runner/process.hpp"

namespace shardtune {

// What modules will be run on. A study may leave out the kernels that none of its declared workloads launches.
enum class Sizes : std::uint8_t { declared, any };

// Builds a study's benchmarks into loadable modules, with the command that CMake uses for its source.
class Compiler {
 public:
  Compiler(const Plan& plan, const Study& study, const Toolchain& toolchain, Sizes sizes);

  [[nodiscard]] const Recipe& recipe() const { return recipe_; }

  // Holds everything that was built from this recipe.
  [[nodiscard]] const Path& cache_directory() const { return cache_; }

  // Parses the source's headers once for all batches, and for all studies of the same source and flags.
  void precompile();

  // Returns the compiler's complaint, if any. A fault of the machine, such as a full disk, is thrown.
  std::optional<Diagnostics> build(const std::vector<std::string>& benchmarks, const Path& module, Deadline deadline);

 private:
  [[nodiscard]] Path headers_directory() const;
  [[nodiscard]] Command compile_command(const std::vector<std::string>& extra, const Path& source,
                                        const Path& output) const;
  [[nodiscard]] Command link_command(const Path& object, const Path& module) const;
  [[nodiscard]] bool precompile_without_kernels(std::vector<std::string> options, const Path& header,
                                                const Path& output) const;

  const Plan& plan_;
  const Toolchain& toolchain_;
  Recipe recipe_;
  std::string workloads_;  // the first lines of each batch
  Path cache_;
  std::mutex precompiling_;
  std::vector<std::string> batch_options_;  // empty until the headers are precompiled
};

}  // namespace shardtune
