#include <shardtune/settings.hpp>

#include "tests/run_time/program_project.hpp"

namespace shardtune::test {
namespace {

class Settings : public testing::Test {
 protected:
  std::string load(const std::string& content) {
    replace_file(file, content);
    return load_settings("k", {{"chunk", chunk}, {"mode", mode}, {"fused", fused}, {"ratio", ratio}}, file);
  }

  void expect_refusal(const std::string& content, const std::string& message) {
    EXPECT_THAT([&] { load(content); }, testing::ThrowsMessage<settings_error>(testing::HasSubstr(message)));
    EXPECT_EQ(chunk, 64);
  }

  void TearDown() override {
    for (const char* name : {"SHARDTUNE_k__chunk", "SHARDTUNE_k__mode", "SHARDTUNE_k__chunks"}) ::unsetenv(name);
  }

  ScratchDirectory folder;
  std::string file = folder / "s.json";
  std::uint16_t chunk = 64;
  std::string mode = "static";
  bool fused = false;
  double ratio = 0.5;
};

TEST_F(Settings, ComeFromTheEnvironmentThenTheFileThenTheCode) {
  ::setenv("SHARDTUNE_k__mode", "12", 1);
  EXPECT_EQ(load(R"({"k": {"chunk": 8, "mode": "guided", "ratio": 2}, "other": {"chunk": "any"}})"),
            "k.chunk = 8 (" + file +
                ")\nk.mode = \"12\" (SHARDTUNE_k__mode)\nk.fused = false (compiled in)\nk.ratio = 2 (" + file + ")\n");
  EXPECT_EQ(std::tie(chunk, mode, fused, ratio), std::tuple(8, "12", false, 2.0));
}

TEST_F(Settings, AreNeverDefaultedInSilence) {
  expect_refusal(R"({"k": {"chunk": 1, "chunks": 8}})", "s.json: k has no setting \"chunks\"; it has chunk, mode");
  for (const std::string value : {"\"8\"", "2.5", "-1", "65536", "null", "true"}) {
    expect_refusal(R"({"k": {"chunk": )" + value + "}}", "chunk of k must be an integer from 0 to 65535, not " + value);
  }
  expect_refusal(R"({"k": {"fused": 1}})", "fused of k must be true or false");
  expect_refusal(R"({"k": {"mode": 3}})", "mode of k must be a string");
  expect_refusal(R"({"k": 3})", "the entry of k must be an object");
  expect_refusal(R"({"k": {}, "k": {}})", "has \"k\" twice");
  expect_refusal(R"({"shardtune": "settings 2"})", "its format is \"settings 2\"");
  expect_refusal(std::string(100'000, '['), "nested more than 16 deep");
  expect_refusal("", "cannot read " + file);
  ::setenv("SHARDTUNE_k__chunk", "8k", 1);
  expect_refusal("{}", "SHARDTUNE_k__chunk: chunk of k must be an integer");
  ::unsetenv("SHARDTUNE_k__chunk");
  ::setenv("SHARDTUNE_k__chunks", "8", 1);
  expect_refusal("{}", "SHARDTUNE_k__chunks: k has no setting");
}

TEST(SettingsOfAProgram, AreTunedThroughTheFileThatShips) {
  const ProgramProject project(R"(add_executable(app app.cpp)
target_link_libraries(app PRIVATE Shardtune::settings)
target_compile_options(app PRIVATE -O0 -Wall -Wextra -Wconversion -Werror)
shardtune_add_study(stencil PROGRAM app ENVIRONMENT SHARDTUNE_SETTINGS=@file@
  PARAMETER chunk 8 2 PARAMETER mode 1 fast BENCHMARK_JSON stdout.txt))",
                               "");
  project.write("app.cpp", R"cpp(#include <shardtune/settings.hpp>
                                 int main() {
                                   int chunk = 64;
                                   std::string mode = "1";
                                   std::fputs(shardtune::load_settings("stencil", {{"chunk", chunk}, {"mode", mode}}).c_str(), stderr);
                                   std::printf(R"({"benchmarks": [{"name": "", "time_unit": "s", "real_time": %d}]})", mode == "1" ? 2 * chunk : chunk);
                                 })cpp");
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_THAT(run(project.command({"SHARDTUNE_SETTINGS=" + project.shipped("settings.json").string(), "build/app"})),
              testing::AllOf(Says("stencil.chunk = 2 ("), Says("stencil.mode = \"fast\" (")));
}

}  // namespace
}  // namespace shardtune::test
