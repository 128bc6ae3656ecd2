#include "generator/changed_sources.hpp"

#include "core/digest.hpp"
#include "tests/flow/scripted_project.hpp"

namespace shardtune::test {
namespace {

using testing::AllOf;
using testing::Not;

TEST(ChangedSources, AreNamedUntilTheStudyIsTunedAgain) {
  const ScriptedProject project;
  project.write("../library/library.hpp", "// 1\n");
  project.write("times.hpp", "#include <library.hpp>\n#define BEST 1\n");
  const auto declare = [&](const std::string& clauses) {
    project.declare("shardtune_add_study(demo SELECT T TYPES short PARAMETER tile 1 2 4 " + clauses + ")");
  };
  declare(R"(SOURCE kernel.hpp BENCHMARK "run<@T@, @tile@>" INCLUDE_DIRECTORIES ../library
             COMPILE_DEFINITIONS "FOLDER=\"${CMAKE_SOURCE_DIR}\"")");
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_THAT(project.build("check-configs"), AllOf(Succeeds(), Not(Says("since changed"))));
  EXPECT_THAT(project.build("tuning-report"), AllOf(Succeeds(), Not(Says("incomplete"))));
  EXPECT_THAT(project.read("build/tuning-report.md"), testing::HasSubstr("| `tile=1` | `tile=2` | 5.00x"));

  project.write("../library/library.hpp", "// 2\n");
  EXPECT_THAT(project.build("check-configs"),
              AllOf(Succeeds(), Says("since changed: headers from outside the project")));
  EXPECT_THAT(project.build("tuning-report"), Says("demo was measured on sources that have since changed"));
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_THAT(project.build("check-configs"), Not(Says("since changed")));

  // As on a machine without the study's compiler.
  declare("");
  std::filesystem::remove_all(project.path("build"));
  ASSERT_THAT(project.configure(), Succeeds());
  project.write("times.hpp", "#include <library.hpp>\r\n#define BEST 1\r\n");
  EXPECT_THAT(project.build("check-configs"), AllOf(Succeeds(), Not(Says("since changed"))));
  project.write("times.hpp", "#define BEST 2\n");
  std::filesystem::remove(project.path("kernel.hpp"));
  EXPECT_THAT(project.build("check-configs"),
              AllOf(Succeeds(), Says("1 of 1 entries (all) were measured on sources that have since changed: "
                                     "kernel.hpp (gone), times.hpp")));
  EXPECT_THAT(tool({"explain", "-B", project.path("build"), "demo", "uint16_t"}),
              AllOf(Says("origin measured: on this target, with T=short standing for its class"), Says("values tile=2"),
                    Says("changed since: kernel.hpp (gone), times.hpp")));
}

TEST(ChangedSources, TakeAnInputOfAnySize) {
  const ScratchDirectory folder;
  replace_file(folder / "mesh", "");
  std::filesystem::resize_file(folder / "mesh", (1U << 28U) + 1);
  const Plan plan{.source_directory = folder.path()};
  EXPECT_THAT(ChangedSources(plan).since({}, {}, {{{"mesh", file_digest(folder / "mesh")}}}), testing::IsEmpty());
  EXPECT_THAT(ChangedSources(plan).since({}, {}, {{{"mesh", "other"}}}), testing::ElementsAre("mesh"));
}

}  // namespace
}  // namespace shardtune::test
