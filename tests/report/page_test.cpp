#include "tests/report/results.hpp"

namespace shardtune::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Page : public testing::Test {
 protected:
  void SetUp() override {
    if (!installed("chromium")) GTEST_SKIP() << "chromium is not installed";
  }

  // The page's elements once its script has run, in a browser that can reach no host.
  static std::string shown(const std::vector<ShardFile>& files, const std::string& fragment = "") {
    const Results results(files);
    EXPECT_THAT(results.report(), Succeeds());
    const Finished browser =
        run({"",
             {"chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
              "--host-resolver-rules=MAP * ~NOTFOUND", "--enable-logging=stderr", "--dump-dom",
              "--user-data-dir=" + results.path("profile").string(),
              "file://" + results.path("tuning-report.html").string() + fragment}});
    EXPECT_THAT(browser, AllOf(Succeeds(), Not(Says(":CONSOLE"))));
    const std::size_t body = browser.output.find("<body>");
    return browser.output.substr(body, browser.output.find("<script id=\"data\"") - body);
  }
};

TEST_F(Page, ShowsGainsCandidatesFailuresEdgesAndTime) {
  const std::string page = shown({shard_of({slot_result("int", 4), slot_result("short", 9)})}, "#slot-0");
  EXPECT_THAT(page, HasSubstr("<b>6.00×</b>over the incumbents, ± 1.4%"));
  EXPECT_THAT(page, HasSubstr("9.00×</b><span class=\"number quiet\">± 2.0%"));
  EXPECT_THAT(page, HasSubstr("<h2>demo T=int</h2>"));
  EXPECT_THAT(page, ContainsRegex("title=\"tile=2\n4 ms, 4.00× the fastest\" class=\"incumbent\"[^>]*></td>"
                                  "<td title=\"tile=4\ncompile_error: too big\" class=\"failed\">×</td>"
                                  "<td class=\"untried\"></td>"
                                  "<td title=\"tile=16\n1 ms[^>]*><span class=\"winner\">"));
  EXPECT_THAT(page, AllOf(HasSubstr("<b>compile_error</b>: 2 candidates, 1 message"), HasSubstr("<pre>too big</pre>")));
  EXPECT_THAT(page, HasSubstr("demo: tile=16 is the highest value, in 2 slots"));
  EXPECT_THAT(page, AllOf(HasSubstr("compiling 1 min"), HasSubstr("measuring 14 s")));
}

TEST_F(Page, ShowsOnlyTheTriedPartOfALargeSpace) {
  ShardFile file = shard_of({slot_result("int", 4)});
  for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
    file.studies.at("demo").parameters.push_back({name, {1, 2}, ""});
    for (Trial& trial : file.slots.at(0).trials) trial.candidate[name] = 1;
  }
  EXPECT_THAT(shown({file}), AllOf(HasSubstr("<td title=\"tile=16 a=1"), Not(HasSubstr("<td class=\"untried\">"))));
}

TEST_F(Page, ShowsNamesAndMessagesAsText) {
  SlotResult slot = slot_result(markup, 2, markup + "\xff");
  slot.target.model = markup;
  const std::string page = shown({shard_of({slot})});
  EXPECT_THAT(page, HasSubstr("<h2>demo T=&lt;/script&gt;&lt;!--&lt;img src=x onerror=alert(1)&gt; {{ x }}"));
  EXPECT_THAT(page, HasSubstr("@all\n# h\uFFFD</pre>"));
  EXPECT_THAT(page, Not(HasSubstr("<img src=\"")));
}

TEST_F(Page, ShowsASlotWithoutAWinnerAndWhatIsMissing) {
  SlotResult lost = slot_result("int", 2);
  lost.verdict.reset();
  lost.error = "every candidate failed";
  lost.trials = {{{}, Failure{cause::crash, "signal 11"}}};
  lost.finalists.clear();
  EXPECT_THAT(
      shown({shard_of({lost}, 1, 3)}),
      AllOf(HasSubstr("1 without a winner"), HasSubstr(">every candidate failed</pre>"),
            HasSubstr("the library's own default"), HasSubstr("of 3 shards for gfx90a, only these were given: 1")));
}

}  // namespace
}  // namespace shardtune::test
