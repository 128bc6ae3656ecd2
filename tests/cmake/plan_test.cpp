// What a user is told of a run before it starts.
#include "tests/support/project.hpp"

namespace shardtune::test {
namespace {

TEST(Plan, ConfiguringGivesBoundsAndTheToolTheCounts) {
  const Project project(
      "shardtune_add_study(demo SOURCE kernel.hpp BENCHMARK \"run<@n@, @tile@>\" SELECT n 1 2 3 4 "
      "PARAMETER tile RANGE 1 100 REQUIRE \"n < 4\" \"tile <= 10 * n\" COST 6)");
  project.write("kernel.hpp", "");
  EXPECT_THAT(
      project.configure({"-DSHARDTUNE_SLOTS=n=[234]", "-DSHARDTUNE_SHARDS=3", "-DSHARDTUNE_STRATEGY=exhaustive"}),
      Says("slots 4, candidates 400 (before constraints and SHARDTUNE_SLOTS), shards 3"));
  EXPECT_THAT(project.build("tuning-plan"),
              testing::AllOf(Says("demo 2 50 50 5 min"),
                             Says("studies 1, slots 2, candidates 50, shards 3; exhaustive tries about 50"),
                             Says("2 of the shards have slots, and the largest has 3 min of work")));
  EXPECT_THAT(project.build("shardtune-fingerprints"), Says("slots 2, candidates 50"));

  // The slots that the build step has kept are not those of the new plan.
  ASSERT_THAT(project.configure({"-DSHARDTUNE_SLOTS=", "-DSHARDTUNE_STRATEGY=guided", "-DSHARDTUNE_BUDGET=5"}),
              Succeeds());
  EXPECT_THAT(project.build("tuning-plan"), Says("slots 3, candidates 60, shards 3; guided tries about 15"));
}

}  // namespace
}  // namespace shardtune::test
