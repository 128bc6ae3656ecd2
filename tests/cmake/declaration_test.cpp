// What shardtune_add_study() and the cache variables refuse while configuring.
#include "tests/support/project.hpp"

namespace shardtune::test {
namespace {

const std::string valid = "SOURCE kernel.hpp BENCHMARK \"run<@tile@>\" PARAMETER tile 1 2 ";

TEST(Declaration, MistakesAreNamed) {
  const Project project("");
  project.write("kernel.hpp", "");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"SOURCE kernel.hpp BENCHMARK run", "there is no PARAMETER"},
      {"SOURCE kernel.hpp PARAMETER tile 1", "SOURCE needs a BENCHMARK"},
      {"SOURCE gone.hpp BENCHMARK \"run<@tile@>\" PARAMETER tile 1", "gone.hpp does not exist"},
      {"SOURCE kernel.hpp BENCHMARK \"run<@tyle@>\" PARAMETER tile 1",
       "BENCHMARK uses @tyle@, which is not one of: tile"},
      {"SORCE kernel.hpp", "unexpected argument 'SORCE'"},
      {valid + "PARAMETER unroll 1 2", "BENCHMARK never uses @unroll@"},
      {valid + "2", "PARAMETER tile: the list has '2' twice"},
      {valid + "1.5", "must be an integer, not '1.5'"},
      {valid + "REQUIRES", "'REQUIRES', a value of tile, is no keyword or number"},
      {valid + "PARAMETER tile 3", "has 'tile' twice"},
      {valid + "PARAMETER other", "PARAMETER other has no values"},
      {valid + "PARAMETER other RANGE 5 1", "the RANGE from 5 to 1 in steps of 1 is empty"},
      {valid + "PARAMETER other RANGE 1 999999999", "more than the limit of 100000 values"},
      {valid + "SELECT T TYPES int SIZE", "SIZE needs a value"},
      {valid + "WORKLOAD big 1e6", "each argument of WORKLOAD big must be an integer"},
      {valid + "WORKLOAD big 5 WEIGHT -1", "the WEIGHT of WORKLOAD big must be a number"},
      {valid + "START_AT tyle=2", "START_AT takes <parameter>=<expression>, not 'tyle=2'"},
      {valid + "START_AT tile=1 tile=2", "START_AT has 'tile' twice"},
      {valid + "OUTPUT ../outside.hpp", "OUTPUT must lie inside"},
      {valid + "OUTPUT demo.json", "choose another OUTPUT"},
      {valid + "TEMPLATE gone.inja", "gone.inja does not exist"},
      {valid + "LANGUAGE HIP", "call enable_language(HIP) first"}};
  for (const auto& [arguments, message] : cases) {
    project.declare("shardtune_add_study(demo " + arguments + ")");
    EXPECT_THAT(project.configure(), testing::AllOf(FailsSaying(message), Says("shardtune_add_study(demo)")));
  }
}

TEST(Declaration, BadSettingsAreNamed) {
  const Project project("shardtune_add_study(demo " + valid + ")");
  project.write("kernel.hpp", "");
  EXPECT_THAT(project.configure({"-DSHARDTUNE_SHARDS=0"}), FailsSaying("SHARDTUNE_SHARDS must be from 1"));
  EXPECT_THAT(project.configure({"-DSHARDTUNE_SHARDS=2", "-DSHARDTUNE_CURRENT_SHARD=2"}),
              FailsSaying("must be from 0 to 1"));
  EXPECT_THAT(project.configure({"-DSHARDTUNE_CURRENT_SHARD=1", "-DSHARDTUNE_STUDIES=other"}),
              FailsSaying("matches no study"));
  EXPECT_THAT(project.configure({"-DSHARDTUNE_STUDIES=^de"}), Says("studies 1, slots 1, candidates 2"));
  EXPECT_THAT(project.ctest({"-N"}), testing::AllOf(Says("tune.shard.1"), Says("Total Tests: 1")));
  EXPECT_THAT(project.configure({"-DSHARDTUNE_STRATEGY=random"}), FailsSaying("SHARDTUNE_STRATEGY must be"));
}

}  // namespace
}  // namespace shardtune::test
