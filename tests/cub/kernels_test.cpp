// Needs nvcc and a configured tree of the CUB suite, which .ci/steps/cub provides.
#include <gmock/gmock.h>

#include <cstdlib>

#include "core/shards.hpp"
#include "runner/fingerprint.hpp"
#include "runner/modules.hpp"
#include "runner/process.hpp"
#include "tests/cub/draws.hpp"

namespace shardtune::test {
namespace {

// What a constraint wrongly lets in lies at its edge, so the tile is made as large as it may be.
Candidate with_most_threads(const Space& space, Point point) {
  std::optional<Point> allowed;
  for (point.front() = static_cast<int>(space.parameters().front().choices.size()) - 1; !allowed; --point.front())
    allowed = space.settle(point);
  return space.candidate_at(*allowed);
}

TEST(CubKernels, TheDefaultAndCandidatesAtTheEdgeOfTheSpaceCompile) {
  const char* tree = std::getenv("SHARDTUNE_TEST_CUB_TREE");
  if (tree == nullptr) GTEST_SKIP() << "SHARDTUNE_TEST_CUB_TREE is not set; run .ci/steps/cub";
  const char* draws = std::getenv("SHARDTUNE_TEST_CUB_DRAWS");
  const Plan plan = read_plan(tree);
  write_recipes(plan, Path(tree) / "kernels_test.stamp");

  const std::vector<Slot> slots = planned_slots(plan);
  ASSERT_FALSE(slots.empty());
  std::vector<Modules::Order> orders;
  std::mt19937 random(1);
  for (const Slot& slot : slots) {
    const Space space = slot.space();
    orders.push_back({&slot, {slot.study->default_candidate()}});
    for (int left = draws == nullptr ? 1 : std::stoi(draws); left > 0; --left)
      orders.back().candidates.push_back(with_most_threads(space, draw(space, random)));
  }

  Modules modules(plan);
  modules.build(orders, modules.jobs());
  for (const auto& [slot, candidates, deadline] : orders) {
    for (const Candidate& candidate : candidates) {
      const std::string config = slot->study->config_of(slot->selectors, candidate);
      SCOPED_TRACE(slot->name() + " " + config);
      const Modules::Location built = modules.locate(*slot, candidate);
      EXPECT_FALSE(built.failure) << built.failure.value_or(Failure{}).message;
      if (built.failure || candidate.empty()) continue;
      // A kernel's name spells its config, so a benchmark that dropped the candidate would not have it.
      const std::string start = config.substr(config.find("tuned::"), config.find(',') - config.find("tuned::"));
      const std::string symbols = run({"", {"nm", "--demangle", built.module.string()}}).output;
      EXPECT_NE(symbols.find("::" + start), std::string::npos);
    }
  }
}

}  // namespace
}  // namespace shardtune::test
