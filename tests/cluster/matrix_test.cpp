// A CI matrix: each job has its own checkout and build tree, and only result files travel.
#include "tests/flow/scripted_project.hpp"

namespace shardtune::test {
namespace {

TEST(CiMatrix, AResultFileFromAnotherCheckoutIsPublished) {
  const std::array<ScriptedProject, 2> jobs{ScriptedProject(), ScriptedProject()};
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    ASSERT_THAT(jobs[i].configure({"-DSHARDTUNE_SHARDS=2", fmt::format("-DSHARDTUNE_CURRENT_SHARD={}", i)}),
                Succeeds());
    ASSERT_THAT(jobs[i].build(), Succeeds());
    ASSERT_THAT(jobs[i].ctest(), Succeeds());
  }
  EXPECT_THAT(tool({"submit", "-B", jobs[0].path("build")}), FailsSaying("has only shard 0"));
  EXPECT_THAT(jobs[0].build("regenerate-configs"), FailsSaying("host-shard-1.json is missing"));
  const Path file = "build/results/host-shard-1.json";
  jobs[0].write(file, jobs[1].read(file));
  ASSERT_THAT(jobs[0].build("regenerate-configs"), Succeeds());
  EXPECT_THAT(jobs[0].winners(), testing::ElementsAre(1, 4, 2));
}

}  // namespace
}  // namespace shardtune::test
