#include "core/tuned_file.hpp"

#include "core/proteus_entry.hpp"
#include "runner/reported_time.hpp"
#include "tests/support/project.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

Study study_with_format(const std::string& format) {
  return make_study(R"("parameters": [{"name": "n", "range": [1, 4, 1], "at_run_time": true}], "format": ")" + format +
                    "\"");
}

TEST(TunedFile, ARenamedKernelLeavesNothingBehind) {
  const ScratchDirectory folder;
  Study study = study_with_format("settings");
  const std::vector<TunedEntry> entries{{&study, {}, {{"n", 2}}, "here"}};
  replace_file(folder / "f.json", "\xEF\xBB\xBF{\"other\": {\"x\": 1}}\r\n");
  replace_file(folder / "f.json", tuned_file_text(folder / "f.json", entries));
  EXPECT_EQ(tuned_file_text(folder / "f.json", entries), read_file(folder / "f.json"));
  study.output.kernel = "renamed";
  EXPECT_EQ(Json::parse(tuned_file_text(folder / "f.json", entries)), Json::parse(R"({"other": {"x": 1},
      "renamed": {"n": 2}, "shardtune": "settings 1", "shardtune: renamed": "demo on here"})"));
}

TEST(TunedFile, WhatCannotBeMergedIsRefused) {
  const ScratchDirectory folder;
  const Study settings = study_with_format("settings");
  const Study environment = study_with_format("environment");
  const TunedEntry entry{&settings, {}, {{"n", 2}}, ""};
  const Path file = folder / "f.json";
  EXPECT_THAT([&] { tuned_file_text(file, {entry, entry}); }, ThrowsSaying("KERNEL demo, which is taken"));
  EXPECT_THAT([&] { tuned_file_text(file, {entry, {&environment}}); }, ThrowsSaying("cannot share it"));
  const std::string deep = "{\"k\":" + std::string(100'000, '[') + std::string(100'000, ']') + "}";
  for (const std::string& content :
       {std::string("[]"), std::string("{\"k\": {},}"), std::string(R"({"shardtune": "settings 2"})"), deep}) {
    replace_file(file, content);
    EXPECT_THAT([&] { tuned_file_text(file, {entry}); }, ThrowsSaying("f.json: "));
  }
}

TEST(ProteusEntry, RefusesWhatProteusWouldDropOrDieOf) {
  const std::vector<std::pair<Candidate, std::string>> cases{
      {{{"OptLevel", "O2"}}, "\"O2\" for OptLevel"},
      {{{"CodeGenOptLevel", 9}}, "9 for CodeGenOptLevel"},
      {{{"CodeGen", "fast"}}, "for CodeGen"},
      {{{"LaunchBounds", 1}}, "1 for LaunchBounds"},
      {{{"SpecializeLaunchBounds", true}}, "is not a setting of Proteus"},
      {{{"MinBlocksPerSM", 2}}, "does nothing without TunedMaxThreads"}};
  for (const auto& bad : cases) EXPECT_THAT([&] { proteus_entry("k", bad.first); }, ThrowsSaying(bad.second));
  EXPECT_THAT([] { proteus_entry("", {}); }, ThrowsSaying("mangled name"));
  EXPECT_EQ(proteus_entry("k", {{"Pipeline", "default<O2>"}}).at("Pipeline"), "default<O2>");
}

TEST(ReportedTime, IsTheGeometricMeanOfEachBenchmarksMedian) {
  const ScratchDirectory folder;
  replace_file(folder / "t.json", R"({"benchmarks": [
      {"name": "a", "run_name": "a", "real_time": 1, "time_unit": "ms", "rate": -Infinity},
      {"name": "a", "run_name": "a", "real_time": 2, "time_unit": "ms"},
      {"name": "a", "run_name": "a", "real_time": 90, "time_unit": "ms"},
      {"name": "a_cv", "run_name": "a", "aggregate_name": "cv", "real_time": NaN, "time_unit": "ms"},
      {"name": "b_median", "run_name": "b", "aggregate_name": "median", "real_time": 8000, "time_unit": "us"}]})");
  EXPECT_NEAR(reported_time(folder / "t.json").seconds, 4e-3, 1e-12);
  for (const std::string& bad :
       {std::string("{\"benchmarks\": []}"), std::string("Running..."), std::string(100'000, '[')}) {
    replace_file(folder / "t.json", bad);
    EXPECT_EQ(reported_time(folder / "t.json").failure.value_or(Failure{}).cause, cause::no_output);
  }
}

}  // namespace
}  // namespace shardtune::test
