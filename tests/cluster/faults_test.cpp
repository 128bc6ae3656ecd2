// What a cluster does to a run, and what `shardtune status` says of it.
#include <future>

#include "core/file_lock.hpp"
#include "tests/cluster/held_project.hpp"

namespace shardtune::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;

const Arguments all_shards{TEST_CTEST, "--test-dir", "build", "-V"};

void build_three_shards(const Project& project) {
  ASSERT_THAT(project.configure({"-DSHARDTUNE_SHARDS=3"}), Succeeds());
  ASSERT_THAT(project.build(), Succeeds());
}

TEST(Faults, AfterSigtermOrASecondStartEachSlotIsTunedOnce) {
  const HeldProject project;
  build_three_shards(project);
  project.hold(2);
  Job first(project, all_shards);
  ASSERT_TRUE(project.reaches_hold(2));
  EXPECT_THAT(project.status(),
              AllOf(FailsSaying("0 done 1/1 1 running 0/1"), Says("2 missing 0/1"), Says("'^tune.shard.(2)$'")));
  EXPECT_THAT(project.build("regenerate-configs"), FailsSaying("shard 1: it is still running"));
  first.signal_all(SIGTERM);
  EXPECT_FALSE(first.wait().exit.succeeded());
  EXPECT_TRUE(first.leaves_no_worker());
  EXPECT_TRUE(eventually([&] { return testing::Value(project.status(), FailsSaying("'^tune.shard.(1|2)$'")); }));
  EXPECT_THAT(project.take_sizes(), ElementsAre(1, 2));

  fs::remove(project.path("hold-2-reached"));
  Job second(project, all_shards);
  ASSERT_TRUE(project.reaches_hold(2));
  Job twin(project, {"sh", "-c", "exec '" TEST_PREFIX "/bin/shardtune' run -B build --shard 1 >twin.log"});
  EXPECT_TRUE(eventually([&] { return fs::exists(project.path("twin.log")) && !project.read("twin.log").empty(); }));
  project.release(2);
  EXPECT_THAT(second.wait(), Succeeds());
  EXPECT_THAT(twin.wait(), Succeeds());
  EXPECT_THAT(project.read("twin.log"),
              AllOf(testing::HasSubstr("waiting for it"), testing::HasSubstr("is up to date")));
  EXPECT_THAT(project.take_sizes(), ElementsAre(2, 4));
  EXPECT_THAT(project.build("tuning-status"), AllOf(Succeeds(), Says("Every shard is done")));
}

TEST(Faults, DamagedAndOutdatedResultsAreNamedAndRedone) {
  const ScriptedProject project;
  const auto status = [&] { return project.build("tuning-status"); };
  ASSERT_THAT(project.tune({"-DSHARDTUNE_SHARDS=3"}), Succeeds());
  const std::string configs = project.configs();
  static_cast<void>(project.take_calls());

  const Path result = "build/results/host-shard-1.json";
  Json forged = parse_json_file(project.path(result));
  forged["shardtune"]["slots"][0]["verdict"]["winner"]["tile"] = "junk";
  for (const std::string& damage :
       {json_text(forged), project.read(result).substr(0, 500), std::string(4096, '\0'), std::string("[]")}) {
    project.write(result, damage);
    fs::permissions(project.path(result), fs::perms::owner_read);
    EXPECT_THAT(status(), AllOf(FailsSaying("1 failed 0/1"), testing::AnyOf(Says("host-shard-1.json"), Says("junk"))));
    EXPECT_THAT(project.tune(), Succeeds());
  }
  ASSERT_THAT(project.configure({"-DSHARDTUNE_SHARDS=2"}), Succeeds());
  EXPECT_THAT(status(), AllOf(FailsSaying("0 stale"), Says("is shard 0 of 3, but the plan has 2")));
  EXPECT_THAT(project.tune(), Succeeds());
  EXPECT_THAT(project.take_calls(), IsEmpty());
  EXPECT_EQ(project.configs(), configs);

  // As in a CI matrix, where nothing but the result files travels.
  fs::remove_all(project.path("build/results/journal"));
  EXPECT_THAT(project.tune(), Succeeds());
  EXPECT_THAT(project.take_calls(), IsEmpty());

  // The source changes between two shards.
  project.write("times.hpp", "#define BEST 2\n");
  EXPECT_THAT(tool({"status", "-B", project.path("build")}), FailsSaying("times.hpp has changed"));
  ASSERT_THAT(project.build(), Succeeds());
  ASSERT_THAT(project.ctest({"-R", "shard.1"}), Succeeds());
  EXPECT_THAT(status(), AllOf(FailsSaying("0 stale 0/2"), Says("1 done 1/1")));
  EXPECT_THAT(project.build("regenerate-configs"), FailsSaying("was measured with other sources"));
  EXPECT_EQ(project.configs(), configs);
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_THAT(project.winners(), ElementsAre(2, 8, 4));
}

TEST(Faults, AFullOrReadOnlyDiskIsNamedAndCostsNothingFinished) {
  if (!run({"", {"unshare", "--map-root-user", "--mount", "true"}}).exit.succeeded())
    GTEST_SKIP() << "a small file system of the test's own needs user namespaces";
  const HeldProject project;
  project.write("disk/empty", "");
  ASSERT_THAT(project.configure({"-DSHARDTUNE_SHARDS=3", "-DSHARDTUNE_RESULTS_DIR=disk/results",
                                 "-DSHARDTUNE_CONFIGS_DIR=disk/configs"}),
              Succeeds());
  project.write("faults.sh", R"sh(set -eu
cmake=$1 ctest=$2
fill() { cat /dev/zero >disk/filler 2>/dev/null || true; }
tune() { "$ctest" --test-dir build --output-on-failure "$@"; }
regenerate() { "$cmake" --build build --target regenerate-configs; }
fails_saying() {
  text=$1
  shift
  if "$@" >said 2>&1 || ! grep -q "$text" said; then cat said; exit 1; fi
}
mount -t tmpfs -o size=1m none disk
"$cmake" --build build
tune -R shard.0
rm calls.txt

fill
fails_saying 'cannot write .*disk/results.*No space left' tune
rm disk/filler
mount -o remount,bind,ro disk
fails_saying 'disk/results.*Read-only file system' tune
mount -o remount,bind,rw disk
tune

mkdir disk/configs
echo 'Generated by Shardtune' >disk/configs/demo.hpp
fill
fails_saying 'cannot write .*disk/configs.*No space left' regenerate
test "$(ls -A disk/configs) $(cat disk/configs/demo.hpp)" = 'demo.hpp Generated by Shardtune'
rm disk/filler
regenerate
cp -R disk/configs .
)sh");
  ASSERT_THAT(
      run(project.command({"unshare", "--map-root-user", "--mount", "sh", "faults.sh", TEST_CMAKE, TEST_CTEST})),
      Succeeds());
  EXPECT_THAT(project.take_sizes(), ElementsAre(2, 4));
  EXPECT_THAT(project.winners(), ElementsAre(1, 4, 2));
}

TEST(Faults, BuildTreesTakeTurnsOnTheirConfigsAndLeaveNothingThere) {
  const ScratchDirectory folder;
  replace_file(folder / "count", "0");
  replace_file(folder / ".count.0badf00d.shardtune-tmp", "from a killed run");
  const auto count_up = [&] {
    for (int i = 0; i < 25; ++i) {
      const FolderLock lock(folder.path());
      replace_file(folder / "count", std::to_string(std::stoi(read_file(folder / "count")) + 1));
    }
  };
  std::array<std::future<void>, 4> trees;
  for (auto& tree : trees) tree = std::async(std::launch::async, count_up);
  for (auto& tree : trees) tree.get();
  EXPECT_EQ(read_file(folder / "count"), "100");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace shardtune::test
