#include "runner/schedule.hpp"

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

TEST(Schedule, TimeGoesByCostAndCoresGoToTheLastSlots) {
  const GpuSlots gpu;
  Schedule schedule(gpu.slots, 2, 50'000);
  const auto allowed = [&](const Slot& slot) {
    return std::chrono::duration<double>(schedule.deadline(slot) - Schedule::Clock::now()).count();
  };
  EXPECT_NEAR(allowed(gpu.slots.front()), 8'000, 100);
  EXPECT_NEAR(allowed(gpu.slots.back()), 24'000, 100);
  EXPECT_EQ(schedule.jobs_per_slot(), 1);
  for (std::size_t i = 1; i < gpu.slots.size(); ++i) schedule.finished(gpu.slots[i]);
  EXPECT_EQ(schedule.jobs_per_slot(), 2);
  EXPECT_NEAR(allowed(gpu.slots.front()), 50'000, 100);
}

}  // namespace
}  // namespace shardtune::test
