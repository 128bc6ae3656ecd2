// The four commands, and promises 2 and 3.
#include "core/target.hpp"
#include "tests/flow/scripted_project.hpp"

namespace shardtune::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::Not;

class Flow : public testing::TestWithParam<std::string> {};

TEST_P(Flow, U4_EndsInAHeaderAndThenRests) {
  const ScriptedProject project(GetParam());
  const Finished tuned = project.tune();
  ASSERT_THAT(tuned, Succeeds());
  EXPECT_THAT(tuned, Says("demo T=float 13.0 ms 1.00 ms 13.00x tile=4"));
  EXPECT_THAT(
      compile_and_run("#include \"demo.hpp\"\nint main() { return tuned::demo_config<unsigned short>::tile - 2; }",
                      {"-I" + project.path("configs").string()}),
      Succeeds());
  EXPECT_THAT(project.build("check-configs"), Succeeds());

  const std::string configs = project.configs();
  EXPECT_THAT(project.take_calls(), Not(testing::IsEmpty()));
  const Finished again = project.tune();
  EXPECT_THAT(again, testing::AllOf(Succeeds(), Says("No config has changed"), Not(Says("Building")),
                                    Not(Says("Compiling")), Not(Says("Fingerprinting"))));
  EXPECT_THAT(project.take_calls(), testing::IsEmpty());

  fs::remove_all(project.path("build/results"));
  ASSERT_THAT(project.build("clean"), Succeeds());
  EXPECT_THAT(project.tune(), testing::AllOf(Succeeds(), Says("candidates compiled")));
  EXPECT_THAT(project.take_calls(), Not(testing::IsEmpty()));
  EXPECT_EQ(project.configs(), configs);
}

INSTANTIATE_TEST_SUITE_P(, Flow, testing::Values("Ninja", "Unix Makefiles"),
                         [](const auto& info) { return info.index == 0 ? "Ninja" : "Make"; });

TEST(Results, AreGoogleBenchmarkJsonWithDeviceCompilerAndSamples) {
  const ScriptedProject project;
  ASSERT_THAT(project.tune(), Succeeds());
  const Json results = project.results();
  EXPECT_THAT(results["context"]["compiler"].get<std::string>(), testing::ContainsRegex("[0-9]\\.[0-9]"));
  EXPECT_EQ(results["context"]["device"], results["shardtune"]["slots"][0]["target"].get<Target>().describe());
  const Json& row = results["benchmarks"][0];
  EXPECT_EQ(row["name"], "demo/T=char/tile=1/default/race");
  EXPECT_EQ(row["time_unit"], "ns");
  EXPECT_NEAR(row["real_time"].get<double>(), 1e6, 1);
  EXPECT_GE(row["samples"].size(), 2);
}

TEST(Results, TheShardCountChangesNoByteAndRepeatsNoWork) {
  const ScriptedProject project;
  ASSERT_THAT(project.tune(), Succeeds());
  const std::string configs = project.configs();
  static_cast<void>(project.take_calls());
  fs::remove_all(project.path("configs"));
  ASSERT_THAT(project.tune({"-DSHARDTUNE_SHARDS=5"}), Succeeds());
  EXPECT_THAT(project.take_calls(), testing::IsEmpty());
  EXPECT_EQ(project.configs(), configs);

  fs::remove_all(project.path("configs"));
  fs::remove_all(project.path("build/results"));
  ASSERT_THAT(project.ctest({"-j", "5"}), Succeeds());
  ASSERT_THAT(project.build("regenerate-configs"), Succeeds());
  EXPECT_EQ(project.configs(), configs);
}

TEST(Configs, U5_OtherTargetsKeepTheirEntries) {
  const ScriptedProject project;
  ASSERT_THAT(project.tune(), Succeeds());
  project.edit_json("configs/demo.json", [](Json& json) {
    json["targets"][0]["model"] = "Another CPU";
    json["targets"][0]["entries"][0]["winner"]["tile"] = 7;
  });
  const Json others = project.entries("demo");
  ASSERT_THAT(project.tune(),
              testing::AllOf(Succeeds(), Says("another target was tuned first; define SHARDTUNE_TARGET_")));
  EXPECT_EQ(project.entries("demo"), others);
  EXPECT_EQ(parse_json_file(project.path("configs/demo.json"))["targets"][1]["entries"].size(), 3);
}

TEST(Configs, AHandWrittenFileIsNotReplaced) {
  const ScriptedProject project;
  project.write("configs/demo.hpp", "// mine\n");
  EXPECT_THAT(project.tune(), FailsSaying("demo.hpp has no evidence beside it"));
  EXPECT_THAT(project.build("render-configs"), FailsSaying("demo.hpp has no evidence beside it"));
  EXPECT_EQ(project.read("configs/demo.hpp"), "// mine\n");
  EXPECT_FALSE(fs::exists(project.path("configs/demo.json")));
}

TEST(Configs, AnEntryOutsideTheListStaysUnlessBeatenOrRuledOut) {
  const ScriptedProject project;
  ASSERT_THAT(project.tune(), Succeeds());
  project.declare_tiles("1 3 8");
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_THAT(project.winners(), ElementsAre(1, 4, 2));
  project.declare_tiles("1 3 8 REQUIRE \"tile != 4\"");
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_THAT(project.winners(), ElementsAre(1, 3, 2));
}

TEST(Configs, CheckingFindsAnEditedHeaderButNotLineEndings) {
  const ScriptedProject project;
  ASSERT_THAT(project.tune(), Succeeds());
  const std::string header = project.read("configs/demo.hpp");
  std::string windows;
  for (const char c : header) windows += c == '\n' ? "\r\n" : std::string(1, c);
  project.write("configs/demo.hpp", windows);
  EXPECT_THAT(project.build("check-configs"), Succeeds());
  project.write("configs/demo.hpp", header + "// edited\n");
  EXPECT_THAT(project.build("check-configs"), FailsSaying("configs/demo.hpp"));
  ASSERT_THAT(project.build("render-configs"), Succeeds());
  EXPECT_EQ(project.read("configs/demo.hpp"), header);

  project.edit_json("configs/demo.json", [](Json& json) { json["version"] = 99; });
  EXPECT_THAT(project.build("regenerate-configs"), FailsSaying("demo.json: has format version 99"));
  project.write("configs/demo.json", "<<<<<<< HEAD\n");
  EXPECT_THAT(project.build("regenerate-configs"), FailsSaying("demo.json: not valid JSON"));
  EXPECT_EQ(project.read("configs/demo.hpp"), header);
}

TEST(OrdinaryBenchmark, IsTunedAsItIs) {
  const Project project("add_subdirectory(inner)");
  project.write("inner/CMakeLists.txt",
                "shardtune_add_study(plain SOURCE plain.hpp BENCHMARK \"spin<@work@>\" PARAMETER work 400 10 900 "
                "WORKLOAD few 3)");
  project.write("inner/plain.hpp", R"(#include <benchmark/benchmark.h>
template <int Work> void spin(benchmark::State& state) {
  for (auto _ : state) for (int i = 0; i < Work * state.range(0); ++i) benchmark::DoNotOptimize(i);
})");
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_EQ(project.entries("plain")[0]["winner"]["work"], 10);
  EXPECT_THAT(project.read("configs/plain.hpp"), testing::HasSubstr("no reference output"));
}

TEST(Tool, TellsWrongUsageFromFailure) {
  EXPECT_EQ(tool({"--help"}).exit.status, 0);
  EXPECT_EQ(tool({"generate", "--no-such-option"}).exit.status, 2);
  EXPECT_EQ(tool({}).exit.status, 2);
  const Finished failed = tool({"generate", "-B", "/no/such/tree"});
  EXPECT_EQ(failed.exit.status, 1);
  EXPECT_THAT(failed, Says("/no/such/tree is not a build tree"));
}

}  // namespace
}  // namespace shardtune::test
