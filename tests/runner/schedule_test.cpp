#include "runner/schedule.hpp"

#include <deque>

#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

struct GpuSlots {
  Study leader{"leader"};
  Study follower{"follower"};
  Toolchain toolchain;
  std::vector<Slot> slots;

  GpuSlots() {
    follower.after = leader.name;
    toolchain.architecture = "gfx90a";
    for (int n = 0; n < 20; ++n) slots.push_back({&leader, &toolchain, {{"n", n}}, 10, 1});
    for (int n = 19; n >= 10; --n) slots.push_back({&follower, &toolchain, {{"n", n}}, 10, 9});
  }
};

TEST(Schedule, AFollowerStartsAfterItsLeader) {
  const GpuSlots gpu;
  const Schedule schedule(gpu.slots, 4, 0);
  std::set<Assignment> started;
  for (const std::size_t i : schedule.order()) {
    EXPECT_EQ(started.insert(gpu.slots[i].selectors).second, gpu.slots[i].study == &gpu.leader);
  }
  EXPECT_EQ(schedule.order().size(), 30);
}

TEST(Schedule, CoresGoToTheLastSlots) {
  const GpuSlots gpu;
  Schedule schedule(gpu.slots, 4, 0);
  EXPECT_EQ(schedule.jobs_per_slot(), 1);
  for (std::size_t i = 1; i < gpu.slots.size(); ++i) schedule.finished(gpu.slots[i]);
  EXPECT_EQ(schedule.jobs_per_slot(), 4);
}

TEST(Schedule, ASlotThatOnlyWaitsForTheDeviceLeavesItsCoresButChangesNoOpening) {
  const GpuSlots gpu;
  Schedule schedule(gpu.slots, 8, 0);
  for (std::size_t i = 2; i < gpu.slots.size(); ++i) schedule.compiled(gpu.slots[i]);
  schedule.finished(gpu.slots.back());
  EXPECT_EQ(schedule.jobs_per_slot(), 4);
  EXPECT_EQ(schedule.round_size(), 8);
  EXPECT_EQ(schedule.opening_size(), 4);
}

// Rounds queue for one simulated compiler, whose speed the schedule is not told.
TEST(Schedule, ATimeBudgetIsKeptAndDearSlotsTryFewerCandidates) {
  GpuSlots gpu;
  gpu.follower.cost = 9;
  for (const double seconds_per_cost : {0.2, 1.0, 3.0}) {
    const double budget = 3'000 * seconds_per_cost;
    Schedule schedule(gpu.slots, 2, budget);
    const auto first_waiting = schedule.order().begin() + static_cast<std::ptrdiff_t>(schedule.slots_at_once());
    std::deque<std::size_t> queue(schedule.order().begin(), first_waiting);
    std::vector<std::size_t> tried(gpu.slots.size());
    double elapsed = 0;
    for (auto next = first_waiting; !queue.empty(); queue.pop_front()) {
      const std::size_t i = queue.front();
      tried[i] += schedule.round_size();
      elapsed += static_cast<double>(schedule.round_size()) * gpu.slots[i].study->cost * seconds_per_cost;
      if (schedule.affords_round(gpu.slots[i], tried[i], elapsed)) {
        queue.push_back(i);
        continue;
      }
      schedule.finished(gpu.slots[i]);
      if (next != schedule.order().end()) queue.push_back(*next++);
    }
    EXPECT_NEAR(elapsed, budget, budget / 20);
    for (std::size_t i = 0; i < tried.size(); ++i) EXPECT_NEAR(tried[i], i < 20 ? 60 : 20, 8) << i;
  }
}

}  // namespace
}  // namespace shardtune::test
