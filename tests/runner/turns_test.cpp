#include "runner/turns.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace shardtune::test {
namespace {

TEST(Turns, TheUrgentGoFirstAndEachKindInItsOrder) {
  Turns turns;
  std::vector<std::size_t> served;
  std::vector<std::jthread> threads;
  std::unique_lock first = turns.take(Turns::Urgency::can_wait);
  for (std::size_t i = 0; i < 6; ++i) {
    threads.emplace_back([&, i] {
      const std::unique_lock turn = turns.take(i % 2 == 1 ? Turns::Urgency::urgent : Turns::Urgency::can_wait);
      served.push_back(i);
    });
    while (turns.waiting() <= i) std::this_thread::yield();
  }
  EXPECT_THAT(served, testing::IsEmpty());
  first.unlock();
  threads.clear();
  EXPECT_THAT(served, testing::ElementsAre(1, 3, 5, 0, 2, 4));
}

}  // namespace
}  // namespace shardtune::test
