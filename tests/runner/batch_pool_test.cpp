#include "runner/batch_pool.hpp"

#include <atomic>
#include <thread>

#include "core/parallel_for.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

struct ManySlots {
  std::array<Study, 2> studies{Study{"a"}, Study{"b"}};
  std::vector<Slot> slots;

  ManySlots() {
    for (int n = 0; n < 40; ++n) slots.push_back({&studies.at(n % 2), nullptr, {{"n", n}}});
  }

  [[nodiscard]] Modules::Order order(std::size_t i) const { return {&slots[i], std::vector<Candidate>(4)}; }
};

TEST(BatchPool, WaitingSlotsOfOneStudyShareABatchAndEachIsBuiltOnce) {
  const ManySlots many;
  std::vector<std::atomic<int>> builds(many.slots.size());
  std::atomic<std::size_t> arrived = 0;
  std::atomic<std::size_t> batches = 0;
  BatchPool pool(1, [&](const std::vector<Modules::Order>& orders, std::size_t /*jobs*/) {
    while (arrived < many.slots.size()) std::this_thread::yield();
    ++batches;
    EXPECT_LE(orders.size(), 6);
    for (const Modules::Order& order : orders) {
      EXPECT_EQ(order.slot->study, orders[0].slot->study);
      ++builds[order.slot - many.slots.data()];
    }
  });
  parallel_for(many.slots.size(), many.slots.size(), [&](std::size_t i) {
    ++arrived;
    pool.build(many.order(i), 1);
    EXPECT_EQ(builds[i], 1);
  });
  EXPECT_LT(batches, many.slots.size());
}

TEST(BatchPool, AnErrorReachesEverySlotAndFreesTheJob) {
  const ManySlots many;
  BatchPool pool(1, [](const std::vector<Modules::Order>& /*orders*/, std::size_t /*jobs*/) { fail("no disk"); });
  parallel_for(many.slots.size(), 8, [&](std::size_t i) { EXPECT_THROW(pool.build(many.order(i), 1), Error); });
}

}  // namespace
}  // namespace shardtune::test
