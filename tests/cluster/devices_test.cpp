// Several GPUs in a node, played by tests/cluster/mock_gpu.
#include "runner/devices.hpp"

#include "tests/cluster/held_project.hpp"

namespace shardtune::test {
namespace {

// Each sample leaves its GPU's number in used/, and the file `overlap` if another was on that GPU.
class MockGpuProject : public Project {
 public:
  MockGpuProject()
      : Project(R"(set_property(GLOBAL PROPERTY _SHARDTUNE_WORKERS_DIR ")" TEST_SOURCE_DIR
                R"cmake(/tests/cluster/mock_gpu")
macro(_shardtune_architecture)
  set(architecture sm_90)
  set(limits "{}")
endmacro()
set(SHARDTUNE_STRATEGY exhaustive)
set(SHARDTUNE_SHARDS 4)
shardtune_add_study(demo SOURCE kernel.hpp BENCHMARK "run<@n@, @tile@>" SELECT n 1 2 3 4 PARAMETER tile 2 1
                    COMPILE_DEFINITIONS "FOLDER=\"${CMAKE_SOURCE_DIR}\""))cmake") {
    write("kernel.hpp", scripted_benchmark(R"(#include <sys/stat.h>
#include <unistd.h>
template <int n, int tile> void run(benchmark::State& state) {
  const std::string gpu = std::getenv("MOCK_GPU");
  mkdir(FOLDER "/used", 0777);
  mkdir((FOLDER "/used/" + gpu).c_str(), 0777);
  if (mkdir((FOLDER "/busy-" + gpu).c_str(), 0777) != 0) mkdir(FOLDER "/overlap", 0777);
  usleep(1000);
  rmdir((FOLDER "/busy-" + gpu).c_str());
  report(state, tile);
})"));
  }

  static Arguments ctest_on(const std::string& gpus, const std::string& tree = "build") {
    return {"env", "CUDA_VISIBLE_DEVICES=" + gpus, TEST_CTEST, "--test-dir", tree, "-j4", "-V"};
  }

  [[nodiscard]] std::set<std::string> take_used() const {
    std::set<std::string> used;
    std::error_code none;
    for (const auto& gpu : std::filesystem::directory_iterator(path("used"), none)) used.insert(gpu.path().filename());
    std::filesystem::remove_all(path("used"));
    return used;
  }
};

TEST(Devices, U12_ShardsSpreadOverTheGrantedGpusOfOneModelAndArchitecture) {
  const MockGpuProject project;
  const auto tune_on = [&](const char* gpus) { return run(project.command(MockGpuProject::ctest_on(gpus))); };
  ASSERT_THAT(project.configure(), Succeeds());
  ASSERT_THAT(project.build(), Succeeds());

  EXPECT_THAT(tune_on(""), FailsSaying("no device was found"));
  EXPECT_THAT(tune_on("2"), FailsSaying("the device is Mock Old (sm_80), but this build tree is for sm_90"));
  EXPECT_THAT(project.build("tuning-status"), FailsSaying("3 failed 0/1 its last run failed: the device is Mock Old"));
  EXPECT_THAT(project.take_used(), testing::IsEmpty());

  EXPECT_THAT(tune_on("2,3,4,1"), Succeeds());
  EXPECT_THAT(project.take_used(), testing::ElementsAre("1", "3"));
  EXPECT_THAT(project.build("regenerate-configs"), Succeeds());

  EXPECT_THAT(tune_on("0"), testing::AllOf(Succeeds(), Says("is up to date"), testing::Not(Says("Tuning on"))));
  EXPECT_THAT(project.take_used(), testing::IsEmpty());
  EXPECT_THAT(
      run(project.command({"env", "CUDA_VISIBLE_DEVICES=4", TEST_CTEST, "--test-dir", "build", "-R", "shard.2"})),
      Succeeds());
  EXPECT_THAT(project.take_used(), testing::ElementsAre("4"));
  EXPECT_THAT(project.build("tuning-status"),
              FailsSaying("2 stale 1/1 it ran on Mock B (sm_90), and others on Mock A"));
}

TEST(Devices, AShardThatSearchesCompilesMostListedSlotsWhileItMeasures) {
  const MockGpuProject project;
  project.write("CMakeLists.txt", project.read("CMakeLists.txt") + R"(set(SHARDTUNE_STRATEGY guided)
set(SHARDTUNE_SHARDS 1)
shardtune_add_study(wide SOURCE kernel.hpp BENCHMARK "run<0, @tile@>" PARAMETER tile RANGE 1 200
                    COMPILE_DEFINITIONS "FOLDER=\"${CMAKE_SOURCE_DIR}\""))");
  const auto on_two_cores = [&](Arguments command) {
    command.insert(command.begin(), {"env", "CMAKE_BUILD_PARALLEL_LEVEL=2"});
    return run(project.command(command));
  };
  ASSERT_THAT(project.configure(), Succeeds());
  // One listed slot, and the search's default and opening.
  ASSERT_THAT(on_two_cores({TEST_CMAKE, "--build", "build"}), Says("[7/7 candidates compiled"));
  ASSERT_THAT(on_two_cores(MockGpuProject::ctest_on("0")), Succeeds());
  ASSERT_THAT(project.build("regenerate-configs"), Succeeds());
  ASSERT_EQ(project.entries("demo").size(), 4);
  for (const Json& entry : project.entries("demo")) EXPECT_EQ(entry.at("winner").at("tile"), 1);
}

TEST(Devices, U11_TwoBuildTreesNeverMeasureOnOneGpuTogether) {
  const MockGpuProject project;
  ASSERT_THAT(project.configure(), Succeeds());
  ASSERT_THAT(project.build(), Succeeds());
  ASSERT_THAT(project.configure({"-B", "other"}), Succeeds());
  ASSERT_THAT(run(project.command({TEST_CMAKE, "--build", "other"})), Succeeds());
  Job one(project, MockGpuProject::ctest_on("0,1"));
  Job other(project, MockGpuProject::ctest_on("1,0", "other"));
  EXPECT_THAT(one.wait(), Succeeds());
  EXPECT_THAT(other.wait(), Succeeds());
  EXPECT_THAT(project.take_used(), testing::ElementsAre("0", "1"));
  EXPECT_FALSE(std::filesystem::exists(project.path("overlap")));
}

// What HIP_VISIBLE_DEVICES becomes, given an allocation and a variable.
std::string narrowed_for_amd(const char* allocation, const char* variable, const char* granted) {
  const auto forget = [] {
    for (const char* name :
         {"CTEST_RESOURCE_GROUP_0_GPUS", "HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES"})
      ::unsetenv(name);
  };
  forget();
  ::setenv("CTEST_RESOURCE_GROUP_0_GPUS", allocation, 1);
  ::setenv(variable, granted, 1);
  std::string answer;
  try {
    keep_to_allocated_gpu({.architecture = "gfx90a"});
    const char* narrowed = std::getenv("HIP_VISIBLE_DEVICES");
    answer = narrowed != nullptr ? narrowed : "unset";
  } catch (const Error& error) {
    answer = error.what();
  }
  forget();
  return answer;
}

TEST(Devices, AnAllocationCountsWithinWhatWasGranted) {
  EXPECT_EQ(narrowed_for_amd("id:1,slots:1", "HIP_VISIBLE_DEVICES", "5,7"), "7");
  EXPECT_EQ(narrowed_for_amd("id:1,slots:1", "CUDA_VISIBLE_DEVICES", "5,7"), "7");
  EXPECT_EQ(narrowed_for_amd("id:1,slots:1", "ROCR_VISIBLE_DEVICES", "5,7"), "1");
  EXPECT_EQ(narrowed_for_amd("", "HIP_VISIBLE_DEVICES", "5,7"), "5,7");
  EXPECT_THAT(narrowed_for_amd("id:2,slots:1", "HIP_VISIBLE_DEVICES", "5,7"),
              testing::HasSubstr("HIP_VISIBLE_DEVICES is '5,7'"));
  EXPECT_THAT(narrowed_for_amd("id:card0,slots:1", "HIP_VISIBLE_DEVICES", "5"),
              testing::HasSubstr("must count the visible GPUs"));
}

}  // namespace
}  // namespace shardtune::test
