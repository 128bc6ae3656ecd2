#include "core/shards.hpp"

#include <algorithm>
#include <random>

#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

TEST(Shards, NoTwoDifferByMoreThanTheLargestSlot) {
  std::mt19937 random(3);
  for (int run = 0; run < 200; ++run) {
    std::vector<double> costs(random() % 60);
    for (double& cost : costs) cost = static_cast<double>(1 + (random() % 100));
    std::vector<double> loads(1 + (random() % 12));
    const std::vector<int> shards = balance(costs, static_cast<int>(loads.size()));
    for (std::size_t i = 0; i < costs.size(); ++i) loads.at(static_cast<std::size_t>(shards[i])) += costs[i];
    EXPECT_LE(std::ranges::max(loads) - std::ranges::min(loads), 100);
  }
}

TEST(Shards, ASlotWithoutCandidatesIsNamed) {
  Plan plan;
  plan.studies.push_back({make_study(R"("selectors": [{"name": "n", "range": [1, 9, 8]}],
    "parameters": [{"name": "bs", "range": [1, 4, 1]}], "constraints": ["bs >= n"])"),
                          Toolchain{}});
  EXPECT_THAT([&] { planned_slots(plan); }, ThrowsSaying("demo n=9: the constraints leave no candidate"));
}

}  // namespace
}  // namespace shardtune::test
