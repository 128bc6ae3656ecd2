// What files and names are taken, and what is said of the rest.
#include "core/shard_file.hpp"
#include "tests/import/results.hpp"

namespace shardtune::test {
namespace {

const std::string good_results = results_text({transform_row(64, 1), transform_row(128, 2)});

std::string shard_text(int shard, int shards, const std::string& type, const Candidate& winner,
                       const std::string& architecture = "gfx942") {
  const Verdict verdict{Verdict::Outcome::replaced, winner, {}, 1e-3, 1.25};
  return shard_file_text(
      {shard, shards, {{"device_transform", {{"value_type", type}}, "", {architecture, "Test GPU"}, "", {}, verdict}}});
}

TEST_F(Import, TheNamesOfRocprimsBenchmarks) {
  const std::vector<std::array<std::string, 4>> cases{
      {R"("algo":"radix_sort_onesweep","key_type":"rocprim::half","value_type":"empty_type")",
       R"({"histogram":{"bs":128,"ipt":6},"sort":{"bs":256,"ipt":12},"bits_per_place":7,"algorithm":"block_radix_rank_algorithm::match"})",
       "device_radix_sort_onesweep",
       "<128, 6>, rocprim::kernel_config<256, 12>, 7, rocprim::block_radix_rank_algorithm::match>"},
      {R"("algo":"segmented_radix_sort","key_type":"int")",
       R"({"bs":256,"ipt":16,"lrb":8,"srb":0,"eupws":1,"wsc":{"pa":1,"lwss":8,"ipts":4,"bss":256,"pt":64,"lwsm":16,"iptm":8,"bsm":256}})",
       "device_segmented_radix_sort",
       "<8, 0, rocprim::kernel_config<256, 16>, std::conditional_t<1, rocprim::WarpSortConfig<8, 4, 256, 64, 16, 8, "
       "256>"},
      {R"("algo":"merge_sort_block_sort","key_type":"int","value_type":"custom_type<char,double>")",
       R"({"bs":256,"ipt":4,"method":"stable_merge_sort"})", "device_merge_sort_block_sort",
       "(sizeof(value_type) <= 16)"},
      {R"("algo":"partition_two_way","subalgo":"flag","data_type":"int","flag_type":"char","probability":"tuning")",
       tile_cfg(192, 7), "device_partition_two_way_flag", "select_config<192, 7>"},
      {R"("algo":"reduce_by_key","key_type":"int","value_type":"float","max_segment_length":0)",
       R"({"bs":192,"ipt":7,"tpb":1})", "device_reduce_by_key", "reduce_by_key_config<192, 7,"},
      {R"("algo":"run_length_encode","subalgo":"non_trivial","key_type":"rocprim::int128_t","keys_max_length":0)",
       R"({"bs":64,"ipt":8,"load_method":"block_load_method::block_load_vectorize"})",
       "device_run_length_encode_non_trivial", "<64, 8, rocprim::block_load_method::block_load_vectorize"},
      {R"("algo":"adjacent_find","input_type":"int","first_adj_pos":"0.100000")", tile_cfg(64, 2),
       "device_adjacent_find", "adjacent_find_config<64, 2>"}};
  for (const auto& [fields, cfg, id, expected] : cases) {
    EXPECT_THAT(header_from({named_row(fields, cfg, rate(1))}, id), HasSubstr(expected));
  }
}

TEST_F(Import, AnyLayoutOfTheSameResultsGivesTheSameHeader) {
  ASSERT_THAT(import_texts({good_results}), Succeeds());
  const std::string expected = header();
  // Sorting the keys puts the context last, and the cfg in the middle of each name.
  Json sorted = Json::parse(good_results);
  for (Json& row : sorted["benchmarks"]) {
    const std::string name = row["name"];
    row["name"] = Json::parse(name.substr(0, name.rfind('/'))).dump(1);
  }
  for (const std::string& text :
       {"\xef\xbb\xbf" + good_results, sorted.dump(4), std::string(65500, ' ') + good_results}) {
    std::filesystem::remove_all(folder);
    EXPECT_THAT(import_texts({text}), Succeeds());
    EXPECT_EQ(header(), expected);
  }
}

TEST_F(Import, PrimbenchFiles) {
  const auto with_noise = [&](double percent) {
    Json file = Json::parse(
        R"({"context": {"general": {"gpu": {"name": "Test GPU", "arch": "gfx1201"}}, "settings": {"size": 8}}})");
    for (const auto& [cfg, speed] : {std::pair{Json("default"), 100}, {Json{{"bs", 512}, {"ipt", 2}}, 110}}) {
      file["specializations"].push_back(
          {{"name", "value_type: int"},
           {"items_per_second", speed},
           {"noise_percent", percent},
           {"meta", {{"algo", "device_transform"}, {"lvl", "device"}, {"value_type", "int"}, {"cfg", cfg}}}});
    }
    return import_texts({file.dump()});
  };
  EXPECT_THAT(with_noise(9), Says("No config has changed"));
  EXPECT_THAT(with_noise(0.1), Succeeds());
  EXPECT_THAT(header(), AllOf(HasSubstr("target_arch::gfx1201"), HasSubstr("transform_config<512, 2>")));
}

TEST_F(Import, ShardFiles) {
  const Candidate winner{{"bs", 512}, {"ipt", 2}};
  EXPECT_THAT(import_texts({shard_text(0, 2, "int", winner)}),
              FailsSaying("of 2 shards for gfx942, only these were given: 0"));
  EXPECT_THAT(import_texts({shard_text(0, 2, "int", winner), shard_text(1, 2, "short", winner, "gfx90a")}),
              FailsSaying("of 2 shards for gfx90a, only these were given: 1"));
  EXPECT_THAT(import_texts({shard_text(0, 1, "int", winner, "sm_90")}),
              FailsSaying("the results for sm_90 are not used"));
  EXPECT_THAT(import_texts({shard_text(0, 1, "int", {{"bs", "1>; #error"}, {"ipt", 2}})}),
              FailsSaying("is not a value of bs"));
  EXPECT_THAT(import_texts({shard_text(0, 2, "rocprim::half", winner), shard_text(1, 2, "int", {})}), Succeeds());
  EXPECT_THAT(header(), AllOf(HasSubstr("transform_config<512, 2>"), HasSubstr("1.25x the incumbent")));
  EXPECT_EQ(occurrences(header(), "Based on"), 1);
}

TEST_F(Import, AShardsWinnerDoesNotReplaceAnOverlayEntryThatItNeverMet) {
  ASSERT_THAT(import_texts({shard_text(0, 1, "int", {{"bs", 512}, {"ipt", 2}})}, {"--overlay"}), Succeeds());
  EXPECT_THAT(import_texts({shard_text(0, 1, "int", {{"bs", 64}, {"ipt", 2}})}, {"--overlay"}),
              FailsSaying("has had its entry changed"));
  EXPECT_THAT(header(), HasSubstr("transform_config<512, 2>"));
}

TEST_F(Import, G2_AMissingKeyIsNamed) {
  const std::string scan = R"("algo":"scan","value_type":"int")";
  EXPECT_THAT(import_rows({named_row(scan, tile_cfg(64, 1), rate(1))}),
              FailsSaying("in a row of device_scan, cfg has no method"));
  EXPECT_THAT(header_from({named_row(R"("algo":"merge_sort_block_sort","key_type":"int")", tile_cfg(256, 4), rate(1))},
                          "device_merge_sort_block_sort"),
              HasSubstr("merge_sort_block_sort_config<256, 4>"));
}

TEST_F(Import, G8_ArchitecturesAreData) {
  const Rows rows{transform_row(64, 1)};
  EXPECT_THAT(
      import_texts({results_text(rows, "gfx942"), results_text(rows, "gfx1201"), results_text(rows, "gfx1151")}),
      AllOf(Succeeds(), Says("target_arch has no gfx1151")));
  EXPECT_THAT(header(),
              AllOf(HasSubstr("target_arch::gfx942"), HasSubstr("target_arch::gfx1201"), HasSubstr(" 1151,")));
  EXPECT_THAT(import_texts({results_text(rows, "gfx9>;")}), FailsSaying("is not the name of an architecture"));
}

TEST_F(Import, G9_ATruncatedFileIsNamedAndItsRowsCanBeHad) {
  const std::size_t second_row = good_results.rfind("{\"name\"");
  for (std::size_t size = second_row - 2; size < good_results.rfind("}\n]"); size += 13) {
    EXPECT_THAT(import_texts({good_results.substr(0, size)}), FailsSaying(".json: is truncated after 1 complete rows"))
        << size;
  }
  EXPECT_THAT(import_texts({good_results, ""}), FailsSaying(".json: is empty"));
  EXPECT_EQ(header(), "");
  EXPECT_THAT(import_texts({good_results.substr(0, second_row + 40)}, {"--partial"}),
              AllOf(Succeeds(), Says("truncated")));
  EXPECT_THAT(header(), HasSubstr("transform_config<64, 4>"));
}

TEST_F(Import, G10_G20_RowsOfAnUnknownAlgorithmAreCounted) {
  const std::string unknown =
      named_row(R"("algo":"adjacent_difference_right","value_type":"int")", tile_cfg(64, 1), rate(1));
  const std::string message = "2 rows are not used: \"device_adjacent_difference_right\" is not an algorithm";
  EXPECT_THAT(import_rows({unknown, unknown}), FailsSaying(message));
  EXPECT_THAT(import_rows({transform_row(64, 1), unknown, unknown, transform_row(128, 2),
                           named_row(R"("algo":"merge","key_type":"int")", tile_cfg(32, 1), rate(1))}),
              AllOf(Succeeds(), Says(message)));
  EXPECT_THAT(header(), HasSubstr("transform_config<128, 4>"));
  EXPECT_THAT(header("device_merge"), HasSubstr("merge_config<32, 1>"));
}

TEST_F(Import, G19_TextNeverBecomesCode) {
  for (const std::string ipt : {R"("1>{}; static_assert(false")", "0", "-5", "1.5", "true", "99999999999", "[1,2]"}) {
    EXPECT_THAT(import_rows({named_row(transform_of("int"), R"({"bs":64,"ipt":)" + ipt + "}", rate(1))}),
                FailsSaying("cfg.ipt is"));
  }
  EXPECT_THAT(
      import_rows({named_row(R"("algo":"histogram","value_type":"int","channels":"1\n#error","active_channels":1)",
                             default_cfg, rate(1))}),
      FailsSaying("channels is"));
  const std::string boasting = named_row(transform_of("int") + "," + rate(999), tile_cfg(64, 4), rate(1));
  EXPECT_THAT(
      import_texts({results_text({boasting, transform_row(128, 2)}, "gfx90a", R"("hdp_name": "x\n#error \\")")}),
      Succeeds());
  EXPECT_THAT(header(), AllOf(HasSubstr("transform_config<128, 4>"), Not(HasSubstr("#error"))));
}

TEST_F(Import, G21_UnusedRowsAreReported) {
  EXPECT_THAT(import_rows({named_row(transform_of("uint32_t"), tile_cfg(64, 4), rate(1))}),
              FailsSaying("no type class is based on value_type=\"uint32_t\""));
  EXPECT_THAT(import_rows({named_row(R"("algo":"transform","valu_type":"int")", tile_cfg(64, 4), rate(1))}),
              FailsSaying("the name has no value_type"));
  EXPECT_THAT(
      import_rows({named_row(R"("algo":"merge","key_type":"int","valu_type":"int")", tile_cfg(64, 4), rate(1))}),
      FailsSaying("the name has no value_type, but has \"valu_type\""));
}

TEST_F(Import, G23_EachMistakeHasItsMessage) {
  EXPECT_THAT(import_rows({R"({"name": "device_transform<int>/manual_time"})"}), FailsSaying("--name_format json"));
  EXPECT_THAT(import_texts({R"({"benchmarks": [)" + transform_row(64, 1) + "]}"}),
              FailsSaying("names no architecture"));
  EXPECT_THAT(import_texts({"[]"}), FailsSaying("is not a result file"));
  EXPECT_THAT(import_texts({"Running ./benchmark"}), FailsSaying("is not valid JSON at byte 0"));
  EXPECT_THAT(import_texts({"\x1f\x8b\x08"}), FailsSaying("gzip"));
  EXPECT_THAT(import_texts({std::string(100000, '[')}), FailsSaying("nested deeper than the limit"));
  EXPECT_THAT(import_texts({'"' + std::string(2 << 20, 'x')}), FailsSaying("longer than the limit"));
  EXPECT_THAT(tool({"generate", "-p", folder, "-b", scratch / "absent.json"}),
              FailsSaying("absent.json: cannot be read"));
  EXPECT_THAT(tool({"generate", "-b", file(good_results), "-p", folder / "a" / "b"}), FailsSaying("output directory"));
  EXPECT_EQ(tool({"generate", "-p", folder}).exit.status, 2);
  EXPECT_EQ(tool({"generate", "-b", file(good_results)}).exit.status, 2);
  EXPECT_THAT(tool({"generate", "--benchmark_files", file(good_results), "--out_basedir", folder}), Succeeds());
}

TEST_F(Import, G17_AFallbackFileIsValidated) {
  const Rows rows{transform_row(64, 1)};
  EXPECT_THAT(import_rows(rows, fallback({"int 0 4", "int64_t 2 8"})),
              FailsSaying("the classes of int and int64_t overlap"));
  EXPECT_THAT(import_rows(rows, fallback({"int 4 2"})), FailsSaying("is empty"));
  EXPECT_THAT(import_rows(rows, fallback({"int 0 4 - ("})), FailsSaying("algo_regex"));
  EXPECT_THAT(import_rows(rows, {"--fallback_configuration", file("{}")}), FailsSaying("fallback_cases"));
}

TEST_F(Import, AlgoRegexMatchesTheStartOfTheId) {
  const Arguments classes = fallback({"int 0 4", "int 4 32 - device_trans", "int 32 64 - transform"});
  EXPECT_THAT(header_from({transform_row(64, 1)}, "device_transform", classes),
              AllOf(HasSubstr("<= 4)"), HasSubstr("<= 32)"), Not(HasSubstr("<= 64)"))));
}

}  // namespace
}  // namespace shardtune::test
