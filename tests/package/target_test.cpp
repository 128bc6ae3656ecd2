#include "tests/support/project.hpp"

namespace shardtune::test {
namespace {

TEST(TargetCommand, WritesTheMacroThatItPrintsToAFileInTheWorkingFolder) {
  const Project project("shardtune_add_study(demo PROGRAM true @n@ PARAMETER n 1 2)");
  ASSERT_THAT(project.configure(), Succeeds());
  ASSERT_THAT(project.build(), Succeeds());
  Arguments target{TEST_PREFIX "/bin/shardtune", "target", "-B", "build"};
  const Finished printed = run(project.command(target));
  EXPECT_THAT(printed, Says("SHARDTUNE_TARGET_"));
  target.insert(target.end(), {"--header", "here.hpp"});
  ASSERT_THAT(run(project.command(target)), Succeeds());
  EXPECT_EQ(project.read("here.hpp"), "#define " + printed.output);
}

}  // namespace
}  // namespace shardtune::test
