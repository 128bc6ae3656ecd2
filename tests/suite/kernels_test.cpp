// Needs a GPU compiler and a configured tree of the rocPRIM suite, which .ci/steps/rocprim provides.
#include <gmock/gmock.h>

#include <cstdlib>
#include <regex>
#include <set>
#include <sstream>

#include "core/shards.hpp"
#include "runner/fingerprint.hpp"
#include "runner/modules.hpp"
#include "runner/process.hpp"

namespace shardtune::test {
namespace {

// The module's kernels, with template arguments spelt as in a study.
std::string kernel_names(const Path& module) {
  std::istringstream symbols(run({module.parent_path(), {"nm", "--demangle", module.string()}}).output);
  std::string kernels;
  for (std::string line; std::getline(symbols, line);) {
    if (line.find("__device_stub__") != std::string::npos) kernels += line + "\n";
  }
  return std::regex_replace(kernels, std::regex("([0-9])u"), "$1");
}

// A kernel's name spells its config, so a benchmark that dropped the candidate would show only the default.
TEST(Kernels, TheDefaultAndACandidateLinkAndTheCandidateReachesItsKernel) {
  const char* tree = std::getenv("SHARDTUNE_TEST_ROCPRIM_TREE");
  if (tree == nullptr) GTEST_SKIP() << "SHARDTUNE_TEST_ROCPRIM_TREE is not set; run .ci/steps/rocprim";
  const Plan plan = read_plan(tree);
  write_recipes(plan, Path(tree) / "kernels_test.stamp");

  std::vector<Slot> slots = planned_slots(plan);
  std::vector<Modules::Order> orders;
  std::set<const Study*> covered;
  for (Slot& slot : slots) {
    slot.after_config = "rocprim::default_config";
    const Space space = slot.space();
    space.for_each([&](const Point& first) {
      orders.push_back({&slot, {slot.study->default_candidate(), space.candidate_at(first)}});
      covered.insert(slot.study);
      return false;
    });
  }
  for (const auto& [study, toolchain] : plan.studies) EXPECT_TRUE(!toolchain || covered.contains(&study)) << study.name;

  Modules modules(plan);
  modules.build(orders, modules.jobs());
  for (const auto& [slot, candidates, deadline] : orders) {
    SCOPED_TRACE(slot->name());
    for (const Candidate& candidate : candidates) {
      const std::optional<Failure> failure = modules.locate(*slot, candidate).failure;
      ASSERT_FALSE(failure) << failure.value_or(Failure{}).message;
    }
    // After its first two numbers, a symbol has arguments that the study leaves out or spells otherwise.
    const std::string config = slot->study->config_of(slot->selectors, candidates.back());
    std::smatch start;
    ASSERT_TRUE(std::regex_search(config, start, std::regex("^.*?<[0-9]+, [0-9]+")));
    EXPECT_THAT(kernel_names(modules.locate(*slot, candidates.back()).module), testing::HasSubstr(start.str()));
  }
}

}  // namespace
}  // namespace shardtune::test
