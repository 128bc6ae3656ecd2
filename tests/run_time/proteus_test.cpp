// Proteus is not installed for these tests. A script stands in for it, and keeps to its traps: it reads only the
// file's right types, and its cache does not tell settings apart.
#include "core/space.hpp"
#include "core/study_file.hpp"
#include "tests/run_time/program_project.hpp"

namespace shardtune::test {
namespace {

const std::string proteus_stand_in =
    R"sh([ "$PROTEUS_ASYNC_COMPILATION" = 0 ] && [ -z "${PROTEUS_DISABLE+set}" ] || exit 9
if [ ! -e "$PROTEUS_CACHE_DIR/object" ]; then
  time=100
  if [ -n "${PROTEUS_TUNED_KERNELS+set}" ]; then
    entries=$(tr -d ' \n' <"$PROTEUS_TUNED_KERNELS")
    case $entries in *'"by_hand":{'*) ;; *) exit 8 ;; esac
    entry=${entries#*\"$1\":\{}
    entry=${entry%%\}*}
    case $entry in *'"OptLevel":"2"'*) time=$((time - 30)) ;; esac
    case $entry in *'"LaunchBounds":true,"MinBlocksPerSM":4'*'"TunedMaxThreads":256'*) time=$((time - 30)) ;; esac
    case $entry in *'"SpecializeArgs":false'*) time=$((time - 30)) ;; esac
  elif [ -z "${PROTEUS_OPT_PIPELINE+set}" ] && [ "$PROTEUS_OPT_LEVEL" = s ]; then
    time=50
  fi
  echo $time >"$PROTEUS_CACHE_DIR/object" || exit 7
  report 1 # A launch that compiles must not be counted.
  exit
fi
read -r time <"$PROTEUS_CACHE_DIR/object"
report "$time")sh";

TEST(Proteus, KernelsOfSeveralStudiesShareAFileWithEntriesByHand) {
  const std::string long_name = "_Z200" + std::string(200, 'k') + "Pd";
  const std::string rest = R"( BENCHMARK_JSON stdout.txt LANGUAGE CXX PROGRAM program @kernel@
  REQUIRE "SpecializeDims && SpecializeDimsRange"))";
  const ProgramProject project(
      "shardtune_add_proteus_study(axpy BACKEND hip-serial KERNELS _Z4axpyPdi THREADS 256 MIN_BLOCKS 0 4 OPT_LEVELS 3 2"
      " REQUIRE \"CodeGenOptLevel == 3\"" +
          rest + "\nshardtune_add_proteus_study(other BACKEND hip-rtc KERNELS " + long_name + rest,
      proteus_stand_in);
  ASSERT_THAT(project.configure({"-DSHARDTUNE_STRATEGY=exhaustive"}), Succeeds());
  ASSERT_THAT(project.build(), Succeeds());
  std::string target = squeezed(tool({"target", "-B", project.path("build")}).output);
  std::ranges::transform(target, target.begin(), [](unsigned char c) { return std::tolower(c); });
  target = target.substr(0, target.size() - 1).substr(std::string_view("SHARDTUNE_TARGET_").size());
  project.write("configs/" + target + "/proteus.json",
                R"({"by_hand": {"BlockDim": {"x": 4}}, "_Z4axpyPdi": {"Old": 1}})");
  ::setenv("PROTEUS_DISABLE", "1", 1);
  ASSERT_THAT(project.tune(), Succeeds());

  const Json file = parse_json_file(project.shipped("proteus.json"));
  EXPECT_EQ(file.at("_Z4axpyPdi"), Json::parse(R"({"Pipeline": null, "CodeGen": "serial", "SpecializeArgs": false,
      "LaunchBounds": true, "SpecializeDims": true, "SpecializeDimsRange": true, "OptLevel": "2", "CodeGenOptLevel": 3,
      "TunedMaxThreads": 256, "MinBlocksPerSM": 4})"));
  EXPECT_EQ(file.at(long_name).size(), 10);
  EXPECT_EQ(file.at(long_name).at("SpecializeArgs"), false);
  EXPECT_EQ(file.at("by_hand"), Json::parse(R"({"BlockDim": {"x": 4}})"));
  EXPECT_EQ(project.entries("axpy").at(0).at("gain"), 10);
  EXPECT_THAT(project.build("regenerate-configs"), Says("No config has changed"));

  Json edited = file;
  edited["_Z4axpyPdi"]["OptLevel"] = 2;
  replace_file(project.shipped("proteus.json"), json_text(edited, 2) + "\n");
  EXPECT_THAT(project.build("check-configs"), FailsSaying("proteus.json"));
}

TEST(Proteus, HostUsersGetAnEnvironmentFile) {
  const ProgramProject project(R"(shardtune_add_proteus_study(demo BACKEND host PROGRAM program
  PIPELINES "default<O3>,globaldce" BENCHMARK_JSON stdout.txt))",
                               proteus_stand_in);
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_EQ(project.entries("demo").at(0).at("candidates"), 5);
  EXPECT_THAT(read_file(project.shipped("demo.env")),
              testing::EndsWith(
                  "\nexport PROTEUS_ASYNC_COMPILATION=0\nexport PROTEUS_OPT_LEVEL=s\nunset PROTEUS_OPT_PIPELINE\n"));
}

TEST(Proteus, SpacesLeaveOutWhatDoesNothing) {
  constexpr int switches = 16;
  constexpr int optimiser = 4 * 3;
  const std::map<std::string, int> expected{{"cuda", switches * optimiser},
                                            {"hip-rtc", switches},
                                            {"hip-parallel", switches * optimiser},
                                            {"hip", switches * (1 + (2 * optimiser))}};
  const ProgramProject project("", "");
  for (const auto& [backend, count] : expected) {
    project.declare("shardtune_add_proteus_study(demo BACKEND " + backend + " PROGRAM program KERNELS k LANGUAGE CXX)");
    ASSERT_THAT(project.configure(), Succeeds());
    const Study study = read_study(project.path("build/shardtune-studies/demo/study.json"));
    int found = 0;
    Space(study, {{"kernel", "k"}}, {}).for_each([&](const Point& /*point*/) { return ++found > 0; });
    EXPECT_EQ(found, count) << backend;
    EXPECT_EQ(study.default_candidate().at("SpecializeDimsRange"), Value(backend != "cuda"));
  }
}

}  // namespace
}  // namespace shardtune::test
