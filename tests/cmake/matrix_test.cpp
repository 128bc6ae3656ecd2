// shardtune_add_matrix(). The numbers are those of known faults in rocPRIM's add_matrix().
#include <set>

#include "tests/support/project.hpp"

namespace shardtune::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

class Matrix : public testing::TestWithParam<std::string> {
 protected:
  Matrix() { set_input("// @A@"); }

  void set_input(const std::string& text) const { project_.write("case.cpp.in", text); }

  Finished expand(const std::string& arguments, const std::string& before = "") const {
    project_.declare(before + "\nadd_library(cases OBJECT)\nshardtune_add_matrix(TARGET cases INPUT case.cpp.in " +
                     arguments + ")");
    return project_.configure();
  }

  // Of the configured sources on disk.
  [[nodiscard]] std::multiset<std::string> contents() const {
    std::multiset<std::string> found;
    std::error_code none;
    for (const auto& file : fs::directory_iterator(project_.path("build/cases.matrix/1"), none))
      found.insert(read_file(file));
    return found;
  }

  [[nodiscard]] std::multiset<std::string> shard(const std::string& values, int shards, int index) const {
    EXPECT_THAT(expand(fmt::format("OUTPUT_PATTERN @A@ NAMES A LISTS \"{}\" SHARDS {} CURRENT_SHARD {}", values, shards,
                                   index)),
                Succeeds());
    return contents();
  }

  Project project_{"", GetParam()};
};

TEST_P(Matrix, C1_ShardsAreADisjointCover) {
  std::multiset<std::string> all;
  for (int index = 0; index < 3; ++index) {
    auto part = shard("0 1 2 3 4 5 6 7 8 9", 3, index);
    EXPECT_GE(part.size(), 3);
    all.merge(part);
  }
  EXPECT_EQ(all, shard("0 1 2 3 4 5 6 7 8 9", 1, 0));
  EXPECT_EQ(all.size(), 10);
}

TEST_P(Matrix, C2_SpareShardsAreEmptyAndBuild) {
  EXPECT_THAT(shard("a b c", 5, 2), ElementsAre("// c"));
  EXPECT_THAT(shard("a b c", 5, 3), testing::IsEmpty());
  EXPECT_THAT(shard("a b c", 5, 4), testing::IsEmpty());
  EXPECT_THAT(project_.build(), Succeeds());
}

TEST_P(Matrix, C3_TheShardDefaultsToZero) {
  ASSERT_THAT(expand("OUTPUT_PATTERN @A@ NAMES A LISTS \"a b\" SHARDS 2"), Succeeds());
  EXPECT_THAT(contents(), ElementsAre("// a"));
  ASSERT_THAT(expand("OUTPUT_PATTERN @A@ NAMES A LISTS \"a b\""), Succeeds());
  EXPECT_THAT(contents(), ElementsAre("// a", "// b"));
}

TEST_P(Matrix, C4_C5_AShardOutOfRangeIsAnError) {
  for (const std::string index : {"2", "7", "-1"}) {
    EXPECT_THAT(expand("OUTPUT_PATTERN @A@ NAMES A LISTS a SHARDS 2 CURRENT_SHARD " + index),
                FailsSaying("CURRENT_SHARD must be from 0 to 1, not '" + index));
  }
  EXPECT_THAT(expand("OUTPUT_PATTERN @A@ NAMES A LISTS a SHARDS 0"),
              FailsSaying("shardtune_add_matrix: SHARDS must be from 1"));
}

TEST_P(Matrix, C6_AlikeValuesGetTheirOwnFiles) {
  EXPECT_EQ(shard("int* int& pair<a,b_c> pair<a_b,c> -1 +1", 1, 0).size(), 6);
  set_input("// @A@ @B@");
  ASSERT_THAT(expand("OUTPUT_PATTERN @A@_@B@ NAMES A B LISTS \"a_b a\" \"c b_c\""), Succeeds());
  EXPECT_THAT(contents(), UnorderedElementsAre("// a_b c", "// a_b b_c", "// a c", "// a b_c"));
}

TEST_P(Matrix, C7_APatternThatOmitsAnAxisIsAnError) {
  EXPECT_THAT(expand("OUTPUT_PATTERN @A@ NAMES A B LISTS \"1 2\" \"x y z\""), FailsSaying("OUTPUT_PATTERN lacks @B@"));
}

TEST_P(Matrix, C8_ValuesMayHoldSpaces) {
  EXPECT_THAT(
      shard("int 'long long' \\\"unsigned int\\\" custom_type<char, pair<int, double> >", 1, 0),
      UnorderedElementsAre("// int", "// long long", "// unsigned int", "// custom_type<char, pair<int, double> >"));
  EXPECT_THAT(expand("OUTPUT_PATTERN @A@ NAMES A LISTS \"int long long unsigned int\""),
              FailsSaying("put a value with spaces in quotes"));
}

TEST_P(Matrix, C9_ExtraSpacesDoNotMatter) { EXPECT_THAT(shard(" 0  OFF ", 1, 0), ElementsAre("// 0", "// OFF")); }

TEST_P(Matrix, C11_TheFilterWorksBeforeAndAfterTheLists) {
  const std::string filter = R"(function(reject_odd result size)
    math(EXPR odd "${size} % 2")
    if(NOT odd)
      set(${result} ON PARENT_SCOPE)
    endif()
  endfunction())";
  for (const std::string rest : {"FILTER reject_odd LISTS \"63 64 65\"", "LISTS \"63 64 65\" FILTER reject_odd"}) {
    ASSERT_THAT(expand("OUTPUT_PATTERN @A@ NAMES A " + rest, filter), Succeeds());
    EXPECT_THAT(contents(), ElementsAre("// 64"));
  }
}

TEST_P(Matrix, C12_DroppedValuesLeaveTheDisk) {
  EXPECT_EQ(shard("a b c", 1, 0).size(), 3);
  EXPECT_THAT(shard("a", 1, 0), ElementsAre("// a"));
}

TEST_P(Matrix, C13_ItBuildsAfterACleanAndOnlyWhenChanged) {
  ASSERT_EQ(shard("a b", 1, 0).size(), 2);
  EXPECT_THAT(project_.build(), Says("Building"));
  ASSERT_THAT(project_.configure(), Succeeds());
  EXPECT_THAT(project_.build(), testing::Not(Says("Building")));
  ASSERT_THAT(project_.build("clean"), Succeeds());
  EXPECT_THAT(project_.build(), testing::AllOf(Succeeds(), Says("Building")));
  set_input("#error edited @A@");
  EXPECT_THAT(project_.build(), FailsSaying("#error edited"));
}

TEST_P(Matrix, C14_AnUndeclaredPlaceholderIsAnError) {
  set_input("// @A@ @Tpb@");
  EXPECT_THAT(expand("OUTPUT_PATTERN @A@ NAMES A LISTS a", "set(Tpb 1)"), FailsSaying("case.cpp.in uses @Tpb@"));
}

TEST_P(Matrix, C15_NamesDoNotMeetTheFunctionsVariables) {
  set_input("// @i@ @output@ @text@ @value@ ${name}");
  ASSERT_THAT(expand("OUTPUT_PATTERN @i@ NAMES i output text value LISTS \"7 8\" x name values"), Succeeds());
  EXPECT_THAT(contents(), ElementsAre("// 7 x name values ${name}", "// 8 x name values ${name}"));
}

TEST_P(Matrix, C16_KeywordsEmptyAxesAndLongValues) {
  EXPECT_THAT(expand("OUTPUT_PATTERN @A@ NAMES A LISTS INPUT"), FailsSaying("INPUT is given twice"));
  EXPECT_THAT(expand("OUTPUT_PATTERN @A@ NAMES A LISTS \"\""), FailsSaying("A has no values"));
  EXPECT_THAT(shard("'NAMES'", 1, 0), ElementsAre("// NAMES"));
  EXPECT_THAT(shard("INPUT " + std::string(260, 'x'), 1, 0), ElementsAre("// INPUT", "// " + std::string(260, 'x')));
  EXPECT_THAT(project_.build(), Succeeds());
}

INSTANTIATE_TEST_SUITE_P(, Matrix, testing::Values("Ninja", "Unix Makefiles"),
                         [](const auto& info) { return info.index == 0 ? "Ninja" : "Make"; });

}  // namespace
}  // namespace shardtune::test
