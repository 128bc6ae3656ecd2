// Clang reads a GPU source twice. These need no GPU, as they stop after the build.
#include "tests/support/project.hpp"

namespace shardtune::test {
namespace {

class DevicePass : public testing::TestWithParam<const char*> {};

TEST_P(DevicePass, AHeaderThatOnlyItReadsIsAnInput) {
  if (!std::filesystem::exists(TEST_SOURCE_DIR "/.deps/rocm")) GTEST_SKIP() << "needs HIP: run scripts/setup rocm";
  const Project project(R"(enable_language(HIP)
    shardtune_add_study(demo SOURCE kernel.hip BENCHMARK "run<@x@>" PARAMETER x 1 2))",
                        GetParam());
  project.write("kernel.hip", R"(#ifdef __gfx90a__
#include "for gfx90a.hpp"
#endif
template <int X> void run(benchmark::State&) {})");
  project.write("for gfx90a.hpp", "");
  ASSERT_THAT(
      project.configure({"--toolchain", TEST_SOURCE_DIR "/presets/rocm.cmake", "-DCMAKE_HIP_ARCHITECTURES=gfx90a"}),
      Succeeds());
  ASSERT_THAT(project.build(), Succeeds());
  const auto recipe = [&] { return parse_json_file(project.path("build/shardtune-studies/demo/recipe.json")); };
  const Json before = recipe().at("key");

  project.write("for gfx90a.hpp", "#include \"tiles.hpp\"\n");
  project.write("tiles.hpp", "");
  ASSERT_THAT(project.build(), testing::AllOf(Succeeds(), Says("2/2 candidates compiled")));
  EXPECT_NE(recipe().at("key"), before);
  EXPECT_TRUE(recipe().at("inputs").contains(project.path("tiles.hpp").string()));
  EXPECT_THAT(project.build(), testing::AllOf(Succeeds(), testing::Not(Says("Building"))));
}

INSTANTIATE_TEST_SUITE_P(Generators, DevicePass, testing::Values("Ninja", "Unix Makefiles"));

}  // namespace
}  // namespace shardtune::test
