#include "generator/report/run.hpp"

#include "generator/report/figures.hpp"
#include "tests/report/results.hpp"

namespace shardtune::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;

TEST(ResultFile, ReadsBackAsItWasWritten) {
  const Results results({shard_of({slot_result("int", 4), slot_result("short", 2)})});
  const ShardFile file = read_shard_file_with_trials(results.path("0.json"));
  EXPECT_EQ(Json::parse(shard_file_text(file)).at("shardtune"),
            parse_json_file(results.path("0.json")).at("shardtune"));
  EXPECT_THAT(file.slots.at(1).trials, testing::SizeIs(3));
  EXPECT_THAT(file.slots.at(1).trials.at(0).timings.at(0).seconds, ElementsAre(2e-3, 4e-3));
  EXPECT_THAT(file.slots.at(1).finalists, testing::SizeIs(2));
}

TEST(Report, DoesNotDependOnTheOrderOfItsFiles) {
  const Results results({shard_of({slot_result("short", 4)}, 0, 2), shard_of({slot_result("int", 2)}, 1, 2)});
  ASSERT_THAT(results.report(), AllOf(Succeeds(), testing::Not(Says("incomplete"))));
  ASSERT_THAT(tool({"report", results.path("1.json"), results.path("0.json"), "-o", results.path("again")}),
              Succeeds());
  for (const std::string name : {"tuning-report.html", "tuning-report.md"})
    EXPECT_EQ(read_file(results.path("again/" + name)), read_file(results.path(name)));
}

TEST(Report, RefusesBadInputAndNamesTheFile) {
  const Results results({shard_of({slot_result("int", 4)}), shard_of({slot_result("int", 2)})});
  EXPECT_THAT(results.report(), FailsSaying("1.json both have a result for demo T=int"));
  replace_file(results.path("1.json"), read_file(results.path("0.json")).substr(0, 500));
  EXPECT_THAT(results.report(), FailsSaying("1.json: not valid JSON"));
  replace_file(results.path("1.json"), R"({"context": {}, "benchmarks": []})");
  EXPECT_THAT(results.report(), FailsSaying("1.json: not a shardtune-results file"));
  EXPECT_THAT(tool({"report", results.path("none.json")}), FailsSaying("none.json"));
  EXPECT_FALSE(std::filesystem::exists(results.path("tuning-report.html")));
  EXPECT_EQ(tool({"report"}).exit.status, 2);
}

TEST(Edges, AreEndsOfIntegerRangesThatCouldGoOn) {
  const auto edges = [](std::vector<Value> values, const Value& best) {
    SlotResult slot = slot_result("int", 2);
    slot.verdict = Verdict{.winner = {{"tile", best}}};
    return edges_of({{{"tile", std::move(values), ""}}, {1}}, slot);
  };
  EXPECT_THAT(edges({8, 2, 4}, 8), ElementsAre(FieldsAre("tile", 8, true)));
  EXPECT_THAT(edges({8, 2, 4}, 2), ElementsAre(FieldsAre("tile", 2, false)));
  EXPECT_THAT(edges({8, 2, 4}, 4), IsEmpty());
  EXPECT_THAT(edges({1, 2, 4}, 1), IsEmpty());
  EXPECT_THAT(edges({2, 4}, 4), IsEmpty());
  EXPECT_THAT(edges({"a", "b", "c"}, "c"), IsEmpty());
}

TEST(Edges, LeaveOutAParameterThatTheWinnerDoesNotHave) {
  const Outline outline{{{"tiled", {false, true}, ""}, {"size", {2, 4, 8}, "tiled"}}, {1}};
  SlotResult slot = slot_result("int", 2);
  const auto candidate = [](bool tiled, std::int64_t size) { return Candidate{{"tiled", tiled}, {"size", size}}; };
  slot.trials = {{candidate(false, 2)}, {candidate(true, 2)}, {candidate(true, 4)}};
  slot.verdict = Verdict{.winner = candidate(false, 2)};
  EXPECT_THAT(edges_of(outline, slot), IsEmpty());
  slot.verdict = Verdict{.winner = candidate(true, 2)};
  EXPECT_THAT(edges_of(outline, slot), ElementsAre(FieldsAre("size", 2, false)));
}

}  // namespace
}  // namespace shardtune::test
