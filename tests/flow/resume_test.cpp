// Promises 4 and 5: what changed is redone and nothing else; results are comparable or refused.
#include "tests/flow/scripted_project.hpp"

namespace shardtune::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::Not;

const Path shard_1 = "build/results/host-shard-1.json";

TEST(Resume, AKillLosesOnlyWhatWasInFlight) {
  const ScriptedProject project;
  project.declare_tiles("1 2 30 40 50 60 3 4");
  project.write("die", "");
  ASSERT_THAT(project.tune(), Not(Succeeds()));
  EXPECT_TRUE(project.take_calls().contains("1:60"));
  for (const auto& file : fs::directory_iterator(project.path("build/results/journal")))
    append_to_file(file, "\n{\"trial\": {\"par");

  fs::remove(project.path("die"));
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_FALSE(project.take_calls().contains("1:60"));
  EXPECT_THAT(project.winners(), ElementsAre(1, 4, 2));
  EXPECT_EQ(run({"", {"pgrep", "-f", project.path("build").string()}}).output, "");
}

TEST(Resume, U10_OneMoreValueIsAllThatIsCompiledAndScreened) {
  const ScriptedProject project;
  project.declare_tiles("1 2 3 5 6 60");
  ASSERT_THAT(project.tune(), Succeeds());
  static_cast<void>(project.take_calls());
  project.declare_tiles("1 2 3 4 5 6 60");
  EXPECT_THAT(project.tune(), testing::AllOf(Succeeds(), Says("[3/3 candidates compiled")));
  EXPECT_FALSE(project.take_calls().contains("4:60"));
  EXPECT_THAT(project.winners(), ElementsAre(1, 4, 2));
}

TEST(Resume, U12_ResultsAreKeyedOnIncludesAndFlagsButNotOnTimes) {
  const ScriptedProject project;
  ASSERT_THAT(project.tune(), Succeeds());
  static_cast<void>(project.take_calls());
  fs::last_write_time(project.path("times.hpp"), fs::file_time_type::clock::now());
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_THAT(project.take_calls(), testing::IsEmpty());

  project.write("times.hpp", "#ifndef BEST\n#define BEST 2\n#endif\n");
  EXPECT_THAT(project.ctest(), FailsSaying("times.hpp has changed or gone since the last build"));
  EXPECT_THAT(project.build("regenerate-configs"), FailsSaying("was measured with other sources"));
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_THAT(project.winners(), ElementsAre(2, 8, 4));
  ASSERT_THAT(project.tune({"-DCMAKE_CXX_FLAGS=-DBEST=1"}), Succeeds());
  EXPECT_THAT(project.winners(), ElementsAre(1, 4, 2));
}

TEST(Resume, U12_ExhaustiveNeedsNoCompilerToRunAndANewOneRedoesIt) {
  const ScriptedProject project;
  const auto install_compiler = [&](const std::string& options) {
    project.write("../compiler", "#!/bin/sh\nexec " TEST_CXX " \"$@\"" + options + "\n");
    fs::permissions(project.path("../compiler"), fs::perms::owner_all);
  };
  install_compiler("");
  const Path compiler = fs::canonical(project.path("../compiler"));
  ASSERT_THAT(project.configure({"-DSHARDTUNE_STRATEGY=exhaustive", "-DCMAKE_CXX_COMPILER=" + compiler.string()}),
              Succeeds());
  ASSERT_THAT(project.build(), Succeeds());
  fs::remove(compiler);
  ASSERT_THAT(project.ctest(), Succeeds());
  static_cast<void>(project.take_calls());

  install_compiler(" -fno-inline");
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_THAT(project.take_calls(), Not(testing::IsEmpty()));
}

TEST(Refusal, MissingMixedAndSenselessResultsAreNamed) {
  const ScriptedProject project;
  ASSERT_THAT(project.configure({"-DSHARDTUNE_SHARDS=3"}), Succeeds());
  ASSERT_THAT(project.build(), Succeeds());
  ASSERT_THAT(project.ctest({"-E", "shard.1"}), Succeeds());
  EXPECT_THAT(project.build("regenerate-configs"),
              testing::AllOf(FailsSaying("host-shard-1.json is missing"), Says("ctest -R '^tune.shard.1$'")));
  ASSERT_THAT(project.ctest(), Succeeds());

  const std::string whole = project.read(shard_1);
  const auto with = [&](const char* pointer, const Json& value) {
    project.write(shard_1, whole);
    project.edit_json(shard_1, [&](Json& json) { json["shardtune"]["slots"][0][Json::json_pointer(pointer)] = value; });
    return project.build("regenerate-configs");
  };
  EXPECT_THAT(with("/target/model", "Another CPU"), FailsSaying("mix devices"));
  EXPECT_THAT(with("/target/architecture", "x>; #error"), FailsSaying("not the name of an architecture"));
  EXPECT_THAT(with("/verdict/seconds", 0), FailsSaying("senseless time"));
  EXPECT_THAT(with("/verdict/winner/tile", "1; #error"), FailsSaying("is not a value of tile"));
  project.write(shard_1, whole.substr(0, whole.size() / 2));
  EXPECT_THAT(project.build("regenerate-configs"), FailsSaying("host-shard-1.json"));
  EXPECT_FALSE(fs::exists(project.path("configs")));

  EXPECT_THAT(tool({"generate", "-B", project.path("build"), "--partial"}),
              testing::AllOf(Succeeds(), Says("warning: shard 1")));
  EXPECT_THAT(project.winners(), ElementsAre(1, 4));
}

}  // namespace
}  // namespace shardtune::test
