#include <sstream>

#include "tests/support/project.hpp"

namespace shardtune::test {
namespace {

// What follows the indentation on each line of the section, which ends at an empty line.
std::vector<std::string> section_of(const std::string& help, const std::string& heading) {
  std::vector<std::string> items;
  std::istringstream lines(help.substr(std::min(help.size(), help.find(heading))));
  std::string line;
  for (std::getline(lines, line); std::getline(lines, line) && !line.empty();) {
    if (line.find_first_not_of(' ') == 2) items.push_back(line.substr(2));
  }
  return items;
}

TEST(Help, EverySubcommandHasExamplesThatItAccepts) {
  const Project empty("");
  const std::vector<std::string> commands = section_of(tool({"--help"}).output, "Subcommands:");
  ASSERT_GE(commands.size(), 11);
  for (const std::string& command : commands) {
    const std::string name = command.substr(0, command.find(' '));
    const std::vector<std::string> examples = section_of(tool({name, "--help"}).output, "Example");
    EXPECT_FALSE(examples.empty()) << name;
    for (const std::string& example : examples) {
      // The folder has none of the files that it names, which is not wrong usage.
      const Finished finished = run(empty.command({"sh", "-c", "'" TEST_PREFIX "'/bin/" + example}));
      EXPECT_EQ(finished.exit.status, 1) << example << "\n" << finished.output;
    }
  }
}

TEST(Help, AnUnknownSubcommandIsNamedBesideTheKnownOnes) {
  const Finished finished = tool({"genrate"});
  EXPECT_EQ(finished.exit.status, 2);
  EXPECT_THAT(finished, testing::AllOf(Says("'genrate' is not a subcommand"), Says("generate")));
}

}  // namespace
}  // namespace shardtune::test
