#include "generator/report/summary.hpp"

#include <random>

#include "tests/report/results.hpp"

namespace shardtune::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string summary_of(const std::vector<SlotResult>& slots) {
  return report_summary({{{"demo", slots.at(0).target, shard_of({}).studies.at("demo"), slots}}});
}

TEST(Summary, ListsWhatChangedAndNotWhatStayed) {
  SlotResult kept = slot_result("char", 1);
  kept.verdict = Verdict{Verdict::Outcome::kept, tiled(2), tiled(2), 1e-3, 1, 1, 0.02};
  EXPECT_THAT(summary_of({kept, slot_result("int", 2), slot_result("short", 4)}),
              AllOf(HasSubstr("## Tuning changed 2 of 3 slots on `MI210 (gfx90a)`\n"),
                    HasSubstr("| `demo` | 2 of 3 | 2.00x ± 1.2% | 2.00x |\n"),
                    HasSubstr("| `demo T=short` | `tile=2` | `tile=16` | 4.00x ± 2.0% |\n| `demo T=int` |"),
                    HasSubstr("3 `compile_error`"), Not(HasSubstr("T=char"))));
}

TEST(Summary, SaysWhichSlotsTheMeanLeavesOut) {
  SlotResult rescued = slot_result("char", 1);
  rescued.verdict = Verdict{Verdict::Outcome::replaced, tiled(16), tiled(2), 1e-3};
  EXPECT_THAT(summary_of({rescued, slot_result("int", 2), slot_result("short", 8)}),
              AllOf(HasSubstr("**4.00x ± 1.4%**, as a geometric mean of 2 slots.\nIn 1, the incumbent failed"),
                    HasSubstr("2.00x ± 2.0% |\n| `demo T=char` | `tile=2` | `tile=16` | the incumbent failed |")));
}

TEST(Summary, FitsInAPullRequest) {
  const std::string summary = summary_of(std::vector(3000, slot_result("int", 2)));
  EXPECT_LT(summary.size(), 65536);
  EXPECT_THAT(summary, HasSubstr("with smaller gains"));
}

TEST(Summary, AnyNameStaysText) {
  if (!installed("cmark-gfm")) GTEST_SKIP() << "cmark-gfm is not installed";
  const std::string alphabet = "``||\\\\*_[]()#!@~ a";
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  std::vector<SlotResult> slots{slot_result(markup, 2)};
  std::vector<std::string> names(200);
  for (std::string& name : names) {
    for (int i = 0; i < 8; ++i) name += alphabet[random() % alphabet.size()];
    slots.push_back(slot_result(name, 2));
  }
  const ScratchDirectory scratch;
  replace_file(scratch / "summary.md", summary_of(slots));
  const std::string html =
      run({scratch.path(), {"cmark-gfm", "--unsafe", "-e", "table", "-e", "autolink", "summary.md"}}).output;
  for (const std::string& name : names) EXPECT_THAT(html, HasSubstr("<td><code>demo T=" + name + "</code></td>"));
  EXPECT_THAT(html, AllOf(HasSubstr("@all # h</code></td>"), Not(HasSubstr("<img")), Not(HasSubstr("<a "))));
}

}  // namespace
}  // namespace shardtune::test
