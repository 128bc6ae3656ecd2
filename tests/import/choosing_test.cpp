// Which row wins.
#include <algorithm>
#include <random>

#include "tests/import/results.hpp"

namespace shardtune::test {
namespace {

const std::string failure = R"(, "error_occurred": true, "error_message": "out of memory")";

auto HasBlockSize(int bs) { return HasSubstr(fmt::format("transform_config<{}, 4>", bs)); }

std::string default_row(double items_per_second) {
  return named_row(transform_of("int"), default_cfg, rate(items_per_second));
}

std::string aggregate_row(int bs, const std::string& name, double items_per_second) {
  return transform_row(bs, items_per_second,
                       R"(, "run_type": "aggregate", "repetitions": 5, "aggregate_name": ")" + name + '"');
}

std::string block_sort_row(const std::string& cfg, double items_per_second) {
  return named_row(R"("algo":"radix_sort_block_sort","key_type":"int")", cfg, rate(items_per_second));
}

std::string block_merge_row(int size_limit, int bs, int ipt, double items_per_second) {
  return named_row(R"("algo":"merge_sort_block_merge","key_type":"int","value_type":"empty_type")",
                   fmt::format(R"({{"oddeven_bs":{1},"oddeven_ipt":{2},"oddeven_size_limit":{0},)"
                               R"("mergepath_partition_bs":128,"mergepath_bs":{1},"mergepath_ipt":{2}}})",
                               size_limit, bs, ipt),
                   rate(items_per_second));
}

std::string workload_row(const std::string& cfg, int length, double items_per_second) {
  return named_row(fmt::format(R"({},"length":{})", transform_of("int"), length), cfg, rate(items_per_second));
}

TEST_F(Import, G4_FailedRowsNeverWin) {
  EXPECT_THAT(import_rows({transform_row(64, 900, failure), transform_row(128, 10),
                           named_row(transform_of("short"), tile_cfg(512, 4), rate(5) + failure)}),
              AllOf(Succeeds(), Says("2 rows are not used"), Says("\"short\": every candidate failed")));
  EXPECT_THAT(header(), AllOf(HasBlockSize(128), Not(HasBlockSize(64)), Not(HasBlockSize(512))));
}

TEST_F(Import, G5_OneRobustFigurePerCandidate) {
  Rows rows(5, transform_row(64, 100));
  for (const int sample : {10, 10, 10, 10, 110}) rows.push_back(transform_row(128, sample));
  EXPECT_THAT(header_from(rows), HasBlockSize(64));
  EXPECT_THAT(
      header_from({aggregate_row(64, "mean", 100), aggregate_row(64, "stddev", 1), aggregate_row(128, "mean", 130),
                   aggregate_row(128, "median", 10), aggregate_row(128, "stddev", 120), aggregate_row(128, "cv", 400)}),
      HasBlockSize(64));
  const auto by_suffix = [](int bs, const std::string& suffix, int value) {
    return named_row(transform_of("int"), tile_cfg(bs, 4), rate(value), "/repeats:5/manual_time" + suffix);
  };
  EXPECT_THAT(header_from({by_suffix(64, "_mean", 100), by_suffix(128, "_mean", 30), by_suffix(128, "_stddev", 120)}),
              HasBlockSize(64));
}

TEST_F(Import, G6_TimeServesWhereThereIsNoThroughput) {
  const auto timed = [](int bs, const std::string& figures) {
    return named_row(transform_of("int"), tile_cfg(bs, 4), figures);
  };
  EXPECT_THAT(header_from({timed(64, R"("real_time": 9, "time_unit": "ms")"),
                           timed(128, R"("real_time": 1000, "time_unit": "us", "items_per_second": null)")}),
              HasBlockSize(128));
  EXPECT_THAT(import_rows({timed(64, R"("iterations": 1)")}), FailsSaying("every score is missing"));
}

TEST_F(Import, G7_NanAndInfinityAreRejected) {
  EXPECT_THAT(import_rows({transform_row(64, "NaN"), transform_row(128, 1), transform_row(256, "Infinity")}),
              AllOf(Succeeds(), Says("2 rows are not used"), Says("NaN or infinite")));
  EXPECT_THAT(header(), HasBlockSize(128));
}

TEST_F(Import, G12_TheDefaultIsTheBaseline) {
  EXPECT_EQ(header_from({default_row(100), transform_row(64, 90)}), "");
  EXPECT_EQ(header_from({default_row(100), transform_row(64, 101)}), "");
  EXPECT_THAT(header_from({default_row(100), transform_row(64, 101)}, "device_transform", {"--min-gain", "0.5"}),
              HasBlockSize(64));
  EXPECT_THAT(header_from({default_row(100), transform_row(64, 150)}),
              AllOf(HasBlockSize(64), HasSubstr("1.50x the incumbent")));
  EXPECT_THAT(header_from({block_sort_row(default_cfg, 1), block_sort_row(tile_cfg(256, 4), 9)},
                          "device_radix_sort_block_sort"),
              HasSubstr("kernel_config<256, 4>"));
}

TEST_F(Import, AGainWithinTheNoiseKeepsTheIncumbent) {
  const auto rows = [](int spread) {
    Rows all;
    for (const int step : {-1, 0, 1})
      all.insert(all.end(), {default_row(100 + (step * spread)), transform_row(64, 110 + (step * spread))});
    return all;
  };
  EXPECT_EQ(header_from(rows(20)), "");
  EXPECT_THAT(header_from(rows(1)), HasBlockSize(64));
  EXPECT_EQ(header_from({default_row(100), aggregate_row(64, "mean", 110), aggregate_row(64, "stddev", 20)}), "");
}

TEST_F(Import, TheEntryInPlaceIsTheIncumbentIfItHasARow) {
  ASSERT_THAT(header_from({transform_row(64, 100)}), HasBlockSize(64));
  EXPECT_THAT(import_rows({transform_row(64, 100), transform_row(128, 101)}), Says("No config has changed"));
  EXPECT_THAT(import_rows({transform_row(256, 1)}), Succeeds());
  EXPECT_THAT(header(), AllOf(HasBlockSize(256), Not(HasBlockSize(64))));
}

TEST_F(Import, G13_TheBytesDoNotDependOnOrder) {
  Rows rows{transform_row(64, 100), transform_row(128, 100), transform_row(256, 7), transform_row(256, 9),
            named_row(transform_of("float"), tile_cfg(512, 4), rate(3))};
  std::vector<std::string> architectures{"gfx1030", "gfx908", "gfx942"};
  std::mt19937 random(1);
  std::set<std::string> headers;
  for (int i = 0; i < 6; ++i) {
    std::vector<std::string> texts;
    std::ranges::next_permutation(architectures);
    for (const std::string& architecture : architectures) {
      std::ranges::shuffle(rows, random);
      texts.push_back(results_text({rows.begin(), rows.begin() + 2}, architecture));
      texts.push_back(results_text({rows.begin() + 2, rows.end()}, architecture));
    }
    std::filesystem::remove_all(folder);
    ASSERT_THAT(import_texts(texts), Succeeds());
    headers.insert(header());
  }
  EXPECT_THAT(headers, testing::ElementsAre(HasBlockSize(64)));
}

TEST_F(Import, G14_SizesAndDevicesAreNotPooled) {
  const auto with = [&](const std::string& context) {
    return import_texts(
        {results_text({transform_row(64, 1)}), results_text({transform_row(128, 2)}, "gfx90a", context)});
  };
  EXPECT_THAT(with(R"("hdp_name": "Test GPU", "size": "33554432")"), FailsSaying("mix sizes: \"1024\" in"));
  EXPECT_THAT(with(R"("hdp_name": "Other GPU", "size": "1024")"), FailsSaying("mix devices: \"Other GPU\" in"));
  EXPECT_THAT(import_rows({workload_row(tile_cfg(64, 4), 1, 1), workload_row(tile_cfg(128, 4), 2, 2)}),
              FailsSaying("no candidate was measured on all 2 workloads"));
  EXPECT_EQ(header(), "");
}

TEST_F(Import, G15_EveryWorkloadCounts) {
  Rows rows{workload_row(tile_cfg(64, 4), 1, 100), workload_row(tile_cfg(64, 4), 2, 1),
            workload_row(tile_cfg(128, 4), 1, 90), workload_row(tile_cfg(128, 4), 2, 90),
            workload_row(tile_cfg(256, 4), 1, 900)};
  EXPECT_THAT(header_from(rows), HasBlockSize(128));
  rows.insert(rows.end(), {workload_row(default_cfg, 1, 10), workload_row(default_cfg, 2, 100)});
  EXPECT_EQ(header_from(rows), "") << "the winner is 10% slower than the incumbent on one workload";
}

TEST_F(Import, G16_TheMergeRule) {
  Rows rows{transform_row(64, 1), block_merge_row(99, 128, 2, 900), block_merge_row(0, 512, 4, 800)};
  EXPECT_THAT(import_rows(rows), FailsSaying("device_merge_sort_block_merge on gfx90a for key_type=\"int\""));
  EXPECT_EQ(header(), "");
  rows.insert(rows.end(), {block_merge_row(0, 512, 2, 2), block_merge_row(0, 128, 1, 1)});
  EXPECT_THAT(header_from(rows, "device_merge_sort_block_merge"),
              HasSubstr("<256, 1, (1 << 17) + 70000, 128, 512, 2>"));
}

TEST_F(Import, G24_ALargerTileMayCostAtMostTheStatedLoss) {
  const auto winner = [&](int bs, int ipt, double items_per_second, Arguments options = {}) {
    return header_from({block_sort_row(tile_cfg(256, 4), 100), block_sort_row(tile_cfg(bs, ipt), items_per_second)},
                       "device_radix_sort_block_sort", std::move(options));
  };
  EXPECT_THAT(winner(256, 8, 90), HasSubstr("kernel_config<256, 8>"));
  EXPECT_THAT(winner(256, 5, 90), HasSubstr("kernel_config<256, 4>"));
  EXPECT_THAT(winner(256, 8, 85), HasSubstr("kernel_config<256, 4>"));
  EXPECT_THAT(winner(1024, 32, 43), HasSubstr("kernel_config<256, 4>"));
  EXPECT_THAT(winner(1024, 32, 43, {"--tile-loss", "100"}), HasSubstr("kernel_config<1024, 32>"));
}

TEST_F(Import, U2_ZeroOrIdenticalScoresFailTheSlot) {
  EXPECT_THAT(import_rows({transform_row(64, 0), transform_row(128, 0)}), FailsSaying("every score is missing, zero"));
  EXPECT_THAT(import_rows({transform_row(64, 5), transform_row(128, 5), transform_row(256, 5)}),
              FailsSaying("all 3 candidates have the identical score"));
}

}  // namespace
}  // namespace shardtune::test
