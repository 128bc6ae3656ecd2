#include "core/statistics.hpp"

#include <gtest/gtest.h>

#include <random>

namespace shardtune::test {
namespace {

TEST(Statistics, TheScoreIsTheWeightedGeometricMean) {
  EXPECT_NEAR(score({{"a", {}, 1}, {"b", {}, 2}, {"guard", {}, 0}}, {1, 8, 0}), 4, 1e-12);
}

TEST(Statistics, FewPairsProveNothing) {
  EXPECT_FALSE(beats(speedup(std::vector(7, 2.0), std::vector(7, 1.0)), 0.01));
  EXPECT_TRUE(beats(speedup(std::vector(8, 2.0), std::vector(8, 1.0)), 0.01));
}

TEST(Statistics, TheIntervalHoldsTheTrueSpeedupUnderHeavyTails) {
  std::mt19937 random(7);
  std::lognormal_distribution<double> noise(0, 1.5);
  int missed = 0;
  for (int run = 0; run < 2000; ++run) {
    std::vector<double> slow;
    std::vector<double> fast;
    for (int i = 0; i < 24; ++i) {
      slow.push_back(1.25 * (10 + noise(random)));
      fast.push_back(10 + noise(random));
    }
    const Speedup found = speedup(slow, fast);
    missed += found.low > 1.25 || found.high < 1.25 ? 1 : 0;
  }
  EXPECT_LE(missed, 20);
}

}  // namespace
}  // namespace shardtune::test
