#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <shardtune/buffer.hpp>

namespace shardtune::test {
namespace {

using detail::findings;

template <class T>
findings compare(const output<T>& result) {
  return detail::host_device().compare(result);
}

TEST(Comparison, AnySingleUnwrittenItemIsFound) {
  std::mt19937 random(5);
  for (int run = 0; run < 300; ++run) {
    const output<float> result(1 + (random() % 40), 0.5);
    for (float& item : result.expected)
      item = random() % 4 == 0
                 ? 0
                 : std::ldexp(static_cast<float>(random() % 200) - 100, static_cast<int>(random() % 60) - 30);
    detail::host_device().poison(result);
    EXPECT_EQ(compare(result).written, 0);
    const std::size_t skipped = random() % result.actual.size();
    for (std::size_t i = 0; i < result.actual.size(); ++i) {
      if (i != skipped) result.actual[i] = result.expected[i];
    }
    EXPECT_EQ(compare(result).first_wrong_byte / sizeof(float), skipped);
    result.actual[skipped] = result.expected[skipped];
    EXPECT_EQ(compare(result).first_wrong_byte, findings::none);
    EXPECT_EQ(compare(result).overrun, 0);
  }
}

TEST(Comparison, TheToleranceIsRelativeAndNeverAdmitsNaN) {
  const output<double> result(1, 1e-6);
  result.expected[0] = 1000;
  for (const auto& [actual, right] :
       {std::pair{1000.0009, true}, {999.9991, true}, {1000.0011, false}, {NAN, false}, {INFINITY, false}}) {
    result.actual[0] = actual;
    EXPECT_EQ(compare(result).first_wrong_byte == findings::none, right) << actual;
  }
}

TEST(Comparison, AWritePastTheEndIsFound) {
  const output<char> result(3);
  detail::host_device().poison(result);
  std::fill_n(result.actual.data(), 4, 0);
  EXPECT_EQ(compare(result).overrun, 1);
}

}  // namespace
}  // namespace shardtune::test
