// The steps that the build system runs. cmake/detail/targets.cmake is the only caller.
#include <cstdio>

#include "cli/console.hpp"
#include "cli/work.hpp"
#include "core/remembered_slots.hpp"
#include "runner/fingerprint.hpp"
#include "runner/shard.hpp"

namespace shardtune::cli {
namespace {

int run_step(const std::vector<std::string>& words) {
  if (words.size() == 3 && words[0] == "fingerprint") {
    const Plan plan = read_plan(words[1]);
    write_recipes(plan, words[2]);
    print(plan_summary(plan, remember_slots(plan)));
  } else if (words.size() == 2 && words[0] == "compile") {
    build_first_rounds(read_plan(words[1]), print);
  } else {
    std::fputs(
        "usage: shardtune-build-step fingerprint BUILD_DIR STAMP   Record each study's commands, inputs and slots\n"
        "       shardtune-build-step compile BUILD_DIR             Compile each slot's first round of candidates\n",
        stderr);
    return wrong_usage;
  }
  return 0;
}

}  // namespace
}  // namespace shardtune::cli

int main(int argc, char** argv) {
  return shardtune::cli::exit_status_of([&] { return shardtune::cli::run_step({argv + 1, argv + argc}); });
}
