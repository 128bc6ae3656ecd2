#include "runner/search/replay.hpp"

#include "tests/search/landscapes.hpp"
#include "tests/support/project.hpp"

namespace shardtune::search {
namespace {

using testing::SizeIs;

Table tiled_table() {
  const MadeUpSlot slot(tiled);
  Table table{.values = slot.domain().values, .rows = slot.measure_all(tiled_landscape(0))};
  for (std::size_t row = 0; row < table.rows.size(); ++row) table.row_at[table.rows[row].point] = row;
  return table;
}

TEST(Replay, SpendsTheBudgetOrTheTable) {
  const Table table = tiled_table();
  for (const std::size_t budget : {1, 50, 1000}) {
    const std::vector<std::size_t> rows = replay(table, {.budget = budget}).rows;
    EXPECT_THAT(rows, SizeIs(std::min(budget, table.rows.size())));
    EXPECT_THAT(std::set(rows.begin(), rows.end()), SizeIs(rows.size()));
  }
}

TEST(Replay, SeesNothingThatItDidNotAskFor) {
  Table table = tiled_table();
  const std::vector<std::size_t> rows = replay(table, {.budget = 40}).rows;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    if (std::ranges::count(rows, row) == 0) table.rows[row].seconds = row % 2 ? std::optional(1e-9) : std::nullopt;
  }
  EXPECT_EQ(replay(table, {.budget = 40}).rows, rows);
}

TEST(Replay, IsACommand) {
  const ScratchDirectory scratch;
  const std::string space = scratch / "space.csv", trace = scratch / "trace.csv";
  replace_file(space, "bs,status,time_ms\n64,ok,3\n128,compile_error,\n256,ok,2\n");
  replace_file(trace, "time_ms,status,bs\n20,ok,256\n30,ok,64\n10,ok,512\n");

  const Finished warm = test::tool({"replay", space, "--budget", "1", "--seed", "7", "--warm-start", trace});
  ASSERT_THAT(warm, test::Succeeds());
  EXPECT_EQ(Json::parse(warm.output), Json::parse(R"({"rows": [2], "best": {"row": 2, "candidate": {"bs": 256}}})"));

  EXPECT_EQ(test::tool({"replay", space, "--budget", "-1"}).exit.status, 2);
  EXPECT_EQ(test::tool({"replay", space, "--budget", "1", "--batch", "0"}).exit.status, 2);
  EXPECT_THAT(test::tool({"replay", scratch / "none.csv", "--budget", "1"}), test::FailsSaying("none.csv"));
}

}  // namespace
}  // namespace shardtune::search
