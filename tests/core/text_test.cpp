#include "core/text.hpp"

#include <random>

#include "tests/support/project.hpp"

namespace shardtune::test {
namespace {

TEST(Text, AShellReadsAnyTextBackUnchanged) {
  const std::string alphabet = "a1 '\"\\$`;&|*?~#!\n(){}<>=\xc3\xa9";
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  std::string script = "printf '[%s]'";
  std::string expected;
  for (int i = 0; i < 300; ++i) {
    std::string text(random() % 6, ' ');
    for (char& c : text) c = alphabet[random() % alphabet.size()];
    script += " " + shell_word(text);
    expected += "[" + text + "]";
  }
  EXPECT_EQ(run({"", {"sh", "-c", script}}).output, expected);
}

TEST(Text, ALongListSaysHowMuchItLeavesOut) {
  EXPECT_EQ(listed({"a", "b"}), "\n  a\n  b");
  EXPECT_THAT(listed(std::vector<std::string>(23, "a")), testing::EndsWith("\n  a\n  and 3 more"));
}

}  // namespace
}  // namespace shardtune::test
