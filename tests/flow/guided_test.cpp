// The guided strategy, and studies that follow one another.
#include <fcntl.h>
#include <sys/stat.h>

#include <set>

#include "tests/support/project.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

// A bowl whose floor is at x = 40 / sizeof(T), y = 5, with candidates that do not compile at its rim.
const std::string bowl = R"(#include <cmath>
template <class T, int X, int Y> void bowl(benchmark::State& state) {
  static_assert(X + Y < 55);
  report(state, 1 + std::pow(std::log(X * sizeof(T) / 40.0), 2) + std::pow(std::log(Y / 5.0), 2));
})";

const std::string bowl_study =
    R"(shardtune_add_study(bowl SOURCE bowl.hpp BENCHMARK "bowl<@T@, @x@, @y@>" SELECT T TYPES short int
  PARAMETER x RANGE 1 48 PARAMETER y RANGE 1 16 REQUIRE "x * y != 7"))";

TEST(Guided, FindsTheFloorWithAFractionOfTheCandidates) {
  const Project project(bowl_study);
  project.write("bowl.hpp", scripted_benchmark(bowl));
  ASSERT_THAT(project.tune(), testing::AllOf(Succeeds(), Says("strategy guided")));
  ASSERT_EQ(project.entries("bowl").size(), 2);
  for (const Json& entry : project.entries("bowl")) {
    EXPECT_LT(entry["seconds"], 1.03e-3);
    EXPECT_LT(entry["candidates"], 77);
  }
}

TEST(Guided, KeepsToItsBudgetAndBuildsOnItWhenGivenMore) {
  const Project project(bowl_study);
  project.write("bowl.hpp", scripted_benchmark(bowl));
  const auto tried = [&](int budget) {
    EXPECT_THAT(project.tune({fmt::format("-DSHARDTUNE_BUDGET={}", budget), "-DSHARDTUNE_SLOTS=int"}), Succeeds());
    std::set<Json> candidates;
    const Json results = project.results();
    for (const Json& row : results.at("benchmarks")) candidates.insert(row.at("parameters"));
    return candidates;
  };
  const std::set<Json> first = tried(6);
  EXPECT_EQ(first.size(), 6);
  EXPECT_THAT(tried(9), testing::AllOf(testing::SizeIs(9), testing::IsSupersetOf(first)));
}

TEST(Guided, StartsWhereTheStudySaysWithTheNearestValuesThatItAllows) {
  const Project project(R"cmake(shardtune_add_study(bowl SOURCE bowl.hpp BENCHMARK "bowl<@T@, @x@, @y@>"
    SELECT T TYPES short int PARAMETER x RANGE 2 48 2 PARAMETER y RANGE 1 16 REQUIRE "x != 30"
    START_AT x=30 START_AT "x=40 / sizeof(T)" "y=min(x / 2, 5)" START_AT x=1000))cmake");
  project.write("bowl.hpp", scripted_benchmark(bowl));
  ASSERT_THAT(project.tune({"-DSHARDTUNE_BUDGET=3"}), Succeeds());
  std::set<std::string> tried;
  const Json results = project.results();
  for (const Json& row : results.at("benchmarks"))
    tried.insert(row["slot"]["T"].get<std::string>() + row["parameters"].dump());
  EXPECT_THAT(tried,
              testing::UnorderedElementsAre(R"(short{"x":2,"y":1})", R"(short{"x":20,"y":5})", R"(short{"x":48,"y":1})",
                                            R"(int{"x":2,"y":1})", R"(int{"x":10,"y":5})", R"(int{"x":48,"y":1})"));
}

TEST(Guided, ACompilerThatNeverEndsDoesNotOutlastTheTimeBudget) {
  const Project project(R"cmake(shardtune_add_study(demo SOURCE kernel.hpp BENCHMARK "run<@x@>" PARAMETER x RANGE 1 40
    START_AT x=2 START_AT x=3 START_AT x=4 START_AT x=5 START_AT x=6 START_AT x=7 START_AT x=8 START_AT x=9 START_AT x=10))cmake");
  const Path silent = project.path("silent");
  ASSERT_EQ(::mkfifo(silent.c_str(), S_IRWXU), 0);
  project.write("kernel.hpp", scripted_benchmark(R"(template <int X> void run(benchmark::State& state) {
    if constexpr (X > 10) asm(".include \")" + silent.string() +
                                                 R"(\"");
    report(state, 20 - X);
  })"));
  ASSERT_THAT(project.tune({"-DSHARDTUNE_TIME_BUDGET=3"}), testing::AllOf(Succeeds(), Says("x=10 (10 candidates)")));
  EXPECT_EQ(::open(silent.c_str(), O_WRONLY | O_NONBLOCK), -1) << "an assembler is still reading it";
}

TEST(Guided, MaxLossBoundsWhatAWinnerGivesUpOnAnUnscoredWorkload) {
  const std::string study = R"(SOURCE trade.hpp BENCHMARK "trade<@x@>" PARAMETER x 0 1 3 9
    WORKLOAD scored 0 WORKLOAD guard 1 WEIGHT 0)";
  const Project project("shardtune_add_study(usual " + study + ")\nshardtune_add_study(strict MAX_LOSS 2 " + study +
                        ")");
  project.write("trade.hpp", scripted_benchmark(R"(template <int X> void trade(benchmark::State& state) {
    report(state, state.range(0) == 0 ? 10.0 - X : 1 + X / 100.0); })"));
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_EQ(project.entries("usual")[0]["winner"]["x"], 3);
  EXPECT_EQ(project.entries("strict")[0]["winner"]["x"], 1);
}

TEST(Guided, TheSuccessorOfAnEntryThatFailsIsHeldToTheDefault) {
  const Project project(R"(shardtune_add_study(trade SOURCE trade.hpp BENCHMARK "trade<@x@>" PARAMETER x 0 1 2 3
    WORKLOAD scored 0 WORKLOAD guard 1 WEIGHT 0))");
  const auto tune_with_broken = [&](const std::string& x) {
    project.write("trade.hpp", scripted_benchmark(R"(template <int X> void trade(benchmark::State& state) {
      if (X == )" + x + R"() std::abort();
      report(state, state.range(0) == 0 ? 10 - X : X == 2 ? 2 : 1); })"));
    return project.tune();
  };
  ASSERT_THAT(tune_with_broken("-1"), Succeeds());
  EXPECT_EQ(project.entries("trade")[0]["winner"]["x"], 3);
  ASSERT_THAT(tune_with_broken("3"), testing::AllOf(Succeeds(), Says("x=1 replaces an incumbent that failed")));
  EXPECT_EQ(project.entries("trade")[0]["winner"]["x"], 1);
  EXPECT_THAT(project.tune(), Says("No config has changed"));
}

TEST(After, AFollowerIsTunedWithItsLeadersWinner) {
  const Project project(R"(
    shardtune_add_study(merge SOURCE stages.hpp BENCHMARK "merge<@n@, @after@, @tile@>" AFTER sort SELECT n 2 3 PARAMETER tile 1 4 6 9)
    shardtune_add_study(sort SOURCE stages.hpp BENCHMARK "sort<@n@, @config@>" CONFIG "std::ratio<@tile@>" INCLUDES ratio SELECT n 2 3 PARAMETER tile 1 2 3))");
  project.write("stages.hpp", scripted_benchmark(R"(#include <ratio>
    template <int N, class Tile> void sort(benchmark::State& state) { report(state, 1 + std::abs(Tile::num - N)); }
    template <int N, class Sorted, int Tile> void merge(benchmark::State& state) { report(state, 1 + std::abs(Tile - N * Sorted::num)); })"));
  ASSERT_THAT(project.tune({"-DSHARDTUNE_SHARDS=2"}), Succeeds());
  EXPECT_EQ(project.entries("merge")[0]["winner"]["tile"], 4);
  EXPECT_EQ(project.entries("merge")[1]["winner"]["tile"], 9);

  std::filesystem::remove(project.path("configs/merge.json"));
  std::filesystem::remove_all(project.path("build/results"));
  ASSERT_THAT(project.tune({"-DSHARDTUNE_STUDIES=merge"}), Succeeds());
  EXPECT_EQ(project.entries("merge")[1]["winner"]["tile"], 9);
}

}  // namespace
}  // namespace shardtune::test
