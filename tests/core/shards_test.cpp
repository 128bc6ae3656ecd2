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

Plan plan_of(const std::vector<std::pair<std::string, std::string>>& members_by_name) {
  Plan plan;
  for (const auto& [name, members] : members_by_name) {
    plan.studies.push_back(
        {make_study(R"("parameters": [{"name": "bs", "range": [1, 100, 1]}], )" + members), Toolchain{}});
    plan.studies.back().study.name = name;
  }
  return plan;
}

const std::string five_slots = R"("selectors": [{"name": "n", "range": [1, 5, 1]}], "config": "C<@bs@>")";

TEST(Shards, CostIsTheSecondsOfTheCandidatesThatWillBeTried) {
  Plan plan = plan_of({{"a", R"("cost": 2.5)"}});
  plan.strategy = "exhaustive";
  EXPECT_EQ(planned_slots(plan).at(0).cost, 250);
  plan.strategy = "guided";
  EXPECT_EQ(planned_slots(plan).at(0).cost, 55);
  plan.budget = 10;
  EXPECT_EQ(planned_slots(plan).at(0).cost, 25);
  EXPECT_EQ(planned_slots(plan).at(0).candidates, 100);
}

TEST(Shards, AFollowerComesAfterItsLeaderInTheSameShard) {
  Plan plan =
      plan_of({{"c", five_slots + R"(, "after": "b")"}, {"b", five_slots + R"(, "after": "a")"}, {"a", five_slots}});
  plan.shards = 4;
  const std::vector<Slot> slots = planned_slots(plan);
  ASSERT_EQ(slots.size(), 15);
  for (std::size_t i = 5; i < slots.size(); ++i) {
    EXPECT_EQ(slots[i].study->after, slots[i - 5].study->name);
    EXPECT_EQ(slots[i].selectors, slots[i - 5].selectors);
    EXPECT_EQ(slots[i].shard, slots[i - 5].shard);
  }
  EXPECT_EQ(slots[3].shard, 3);
}

TEST(Shards, OnlyMatchingSlotsAreBalanced) {
  Plan plan = plan_of({{"a", five_slots}, {"b", five_slots + R"(, "after": "a")"}});
  plan.shards = 2;
  plan.slots = "^b n=[24]";
  const std::vector<Slot> slots = planned_slots(plan);
  ASSERT_EQ(slots.size(), 2);
  EXPECT_EQ(slots[1].name(), "b n=4");
  EXPECT_EQ(slots[1].shard, 1);
  plan.slots = "n=7";
  EXPECT_THAT([&] { planned_slots(plan); }, ThrowsSaying("matches no slot"));
  plan.slots = "(";
  EXPECT_THAT([&] { planned_slots(plan); }, ThrowsSaying("is not a regular expression"));
}

TEST(Shards, AStudyThatCannotBeFollowedIsNamed) {
  const auto following = [](const std::string& leader) {
    return [=] { planned_slots(plan_of({{"b", five_slots + R"(, "after": "a")"}, {"a", leader}})); };
  };
  EXPECT_THAT(following(five_slots + R"(, "after": "z")"), ThrowsSaying("AFTER names z, and there is no such study"));
  EXPECT_THAT(following(five_slots + R"(, "after": "b")"), ThrowsSaying("b after a after b"));
  EXPECT_THAT(following(R"("cost": 1)"), ThrowsSaying("needs a CONFIG"));
  EXPECT_THAT(following(R"("config": "C")"), ThrowsSaying("b n=1: AFTER needs a slot of a with the same selectors"));
}

}  // namespace
}  // namespace shardtune::test
