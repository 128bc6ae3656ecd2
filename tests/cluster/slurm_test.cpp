#include "tests/cluster/local_slurm.hpp"

namespace shardtune::test {
namespace {

TEST(Slurm, AnArraySurvivesARequeueAndSubmittingAgainRunsWhatWasCancelled) {
  if (const std::string obstacle = LocalSlurm::obstacle(); !obstacle.empty()) GTEST_SKIP() << obstacle;
  const HeldProject project;
  const LocalSlurm slurm;
  const auto submit = [&](Arguments options) {
    options.insert(options.begin(), {"submit", "-B", project.path("build")});
    return tool(options);
  };
  ASSERT_THAT(project.configure({"-DSHARDTUNE_SHARDS=3", "-DSHARDTUNE_SBATCH_OPTIONS=-p tuning --job-name='my run'"}),
              Succeeds());
  ASSERT_TRUE(slurm.comes_up()) << slurm.logs();

  project.hold(2);
  project.hold(4);
  ASSERT_THAT(project.build("submit-shards"), testing::AllOf(Succeeds(), Says("Job 1 runs shards 0-2")));
  ASSERT_TRUE(project.reaches_hold(2) && project.reaches_hold(4)) << slurm.logs();
  ASSERT_TRUE(eventually([&] { return slurm.queue("%i").find("1_0") == std::string::npos; }));
  EXPECT_THAT(project.status(), testing::AllOf(Says("0 done"), Says("1 running"), Says("2 running")));
  EXPECT_EQ(slurm.queue("%j"), "my run\nmy run\nmy run\n");
  EXPECT_THAT(submit({}), testing::AllOf(Succeeds(), Says("Nothing to submit")));
  static_cast<void>(project.take_sizes());

  ASSERT_THAT(run({"", {"scontrol", "requeue", "1_1"}}), Succeeds());
  ASSERT_THAT(run({"", {"scancel", "1_2"}}), Succeeds());
  ASSERT_TRUE(eventually([&] { return slurm.queue("%T") == "PENDING\nPENDING\n"; })) << slurm.queue("%i %T");
  project.release(2);
  project.release(4);
  // Slurm makes a requeued job wait for two minutes.
  ASSERT_THAT(run({"", {"scontrol", "update", "JobId=1_1", "StartTime=now"}}), Succeeds());
  ASSERT_TRUE(slurm.drains()) << slurm.queue("%i %T %r") << slurm.logs();
  EXPECT_THAT(project.take_sizes(), testing::ElementsAre(2));
  EXPECT_THAT(run({project.path("build/results/jobs"), {"sh", "-c", "cat slurm-*-regenerate.log"}}),
              testing::AllOf(Says("1 done"), Says("2 missing")));
  EXPECT_FALSE(std::filesystem::exists(project.path("configs")));

  EXPECT_THAT(submit({"--", "--partition=none"}), FailsSaying("invalid partition"));
  EXPECT_THAT(submit({"--", "--array=1"}), FailsSaying("the array is the unfinished shards"));
  EXPECT_THAT(submit({"--at-once", "1", "--regenerate-option=--time=1", "--", "-p", "tuning"}),
              testing::AllOf(Succeeds(), Says("runs shards 2 ")));
  ASSERT_TRUE(slurm.drains());
  EXPECT_THAT(project.take_sizes(), testing::ElementsAre(4));
  EXPECT_THAT(project.winners(), testing::ElementsAre(1, 4, 2));
  EXPECT_EQ(run({"", {"pgrep", "-f", project.path("build").string()}}).output, "");
}

}  // namespace
}  // namespace shardtune::test
