// Benchmarks with run-time parameters, and shardtune try.
#include "tests/support/project.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

const std::string mixed_benchmark = scripted_benchmark(R"(#include <string>
template <class T, int tile> void run(benchmark::State& state) {
  const int chunk = shardtune::parameter<unsigned char>("chunk");
  const bool dynamic = shardtune::parameter<std::string>("schedule") == "dynamic,\"2\"";
  if (std::getenv("TALK")) std::printf("tile %d chunk %d size %ld\n", tile, chunk, static_cast<long>(state.range(0)));
  report(state, 1 + std::abs(tile - 2) + std::abs(chunk - 8) + (dynamic ? 0 : 1) + shardtune::parameter<double>("slack"));
})");

class MixedStudy : public testing::Test {
 protected:
  void SetUp() override { project.write("kernel.hpp", mixed_benchmark); }

  [[nodiscard]] Finished alone(Arguments arguments) const {
    arguments.insert(arguments.begin(), {"TALK=1", TEST_PREFIX "/bin/shardtune", "try", "-B", "build", "demo"});
    return run(project.command(arguments));
  }

  Project project{R"(shardtune_add_study(demo SOURCE kernel.hpp BENCHMARK "run<@T@, @tile@>" SELECT T TYPES int
  PARAMETER tile 1 2 3 PARAMETER chunk RUNTIME 4 8 300 PARAMETER schedule RUNTIME static "dynamic,\"2\""
  PARAMETER slack RUNTIME 1 0.5 REQUIRE "tile * chunk != 12" WORKLOAD small 10 WEIGHT 0 WORKLOAD large 1000))"};
};

TEST_F(MixedStudy, CompilesOncePerCompileTimeCombination) {
  ASSERT_THAT(project.tune({"-DSHARDTUNE_STRATEGY=exhaustive"}), Succeeds());
  std::size_t compiled = 0;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(project.path("build/shardtune-studies/demo/cache"))) {
    if (file.path().extension() == ".json") compiled += parse_json_file(file).at("benchmarks").size();
  }
  EXPECT_EQ(compiled, 3);
  EXPECT_EQ(project.entries("demo").at(0).at("candidates"), 32);
  EXPECT_THAT(json_text(project.results()),
              testing::HasSubstr("reads chunk as an integer from 0 to 255, but it is 300"));
  EXPECT_THAT(
      compile_and_run(project.read("configs/demo.hpp").substr(project.read("configs/demo.hpp").find("#include")) + R"(
#include <cstdio>
using best = tuned::demo_config<int>;
int main() { std::printf("%d %d %s %g", best::tile, best::chunk, best::schedule, best::slack); })"),
      Says("2 8 dynamic,\"2\" 0.5"));
  EXPECT_THAT(alone({}), Says("tile 2 chunk 8 size 1000"));
  EXPECT_THAT(alone({"--default", "--workload", "small"}), Says("tile 1 chunk 4 size 10 "));
}

TEST_F(MixedStudy, RunsOneCandidateAlone) {
  ASSERT_THAT(project.configure(), Succeeds());
  ASSERT_THAT(project.build(), Succeeds());
  EXPECT_THAT(alone({"tile=2", "--size", "77", "--trials", "3"}),
              testing::AllOf(Succeeds(), Says("tile 2 chunk 4 size 77"), Says("3 launches: median 7 ms")));
  EXPECT_THAT(alone({"--under", "echo profiling", "tile=2"}), Says("profiling " + project.path("build").string()));
  const std::string printed = alone({"--print", "chunk=8"}).output;
  EXPECT_THAT(run({"", {"sh", "-c", printed.substr(printed.find("\nenv "))}}), Says("10 launches: median 4 ms"));

  EXPECT_THAT(alone({"chunk=300"}), FailsSaying("launch_error: the benchmark reads chunk"));
  EXPECT_THAT(alone({"tile=3"}), FailsSaying("the constraints rule out"));
  EXPECT_THAT(alone({"tile=system(1)"}), FailsSaying("is not a value of tile; it has: 1, 2, 3"));
  EXPECT_THAT(alone({"tyle=2"}), FailsSaying("has no selector or parameter tyle"));
  EXPECT_THAT(alone({"T=long"}), FailsSaying("give T=<value>, one of: int"));
  EXPECT_THAT(alone({"--workload", "huge"}), FailsSaying("it has: small, large"));
  EXPECT_EQ(alone({"--trials", "0"}).exit.status, 2);
}

TEST(RunTimeDeclaration, MistakesAreNamed) {
  const Project project("");
  project.write("kernel.hpp", "");
  project.write("pattern.in", "@other@");
  const std::string program = "shardtune_add_study(demo PARAMETER n 1 2 PROGRAM echo ";
  const std::string benchmark = "shardtune_add_study(demo SOURCE kernel.hpp BENCHMARK \"run<@n@>\" PARAMETER n 1 2 ";
  const std::string proteus = "shardtune_add_proteus_study(demo PROGRAM echo BACKEND ";
  const std::vector<std::pair<std::string, std::string>> cases{
      {benchmark + "RUNTIME", "read it with shardtune::parameter"},
      {benchmark + "PARAMETER T RUNTIME TYPES int", "a type cannot be chosen at run time"},
      {benchmark + "EXPECT done", "EXPECT needs a PROGRAM"},
      {benchmark + "FORMAT settings", "n is no RUNTIME parameter"},
      {program, "PROGRAM or ENVIRONMENT never uses @n@"},
      {program + "@n@ @workload_1@ WORKLOAD a 1 2 WORKLOAD b 3", "PROGRAM uses @workload_1@"},
      {program + "@n@ PARAMETER cache 1", "has 'cache' twice; rename"},
      {program + "@n@ CHECK no-such-program", "the CHECK 'no-such-program' is no target"},
      {program + "ENVIRONMENT @n@", "each of ENVIRONMENT is <name>=<text>"},
      {program + "@n@ FORMAT environment", "its winner would not be written out"},
      {program + "@n@ FORMAT yaml", "FORMAT must be header,"},
      {program + "@n@ OUTPUT tuned.json", "OUTPUT never uses @target@"},
      {program + "@file@ SELECT size 1 2 KERNEL one", "its slots would collide"},
      {program + "@n@ PATTERN pattern.in", "the PATTERN file uses @other@"},
      {proteus + "rocm", "BACKEND must be cuda,"},
      {proteus + "hip KERNELS \"axpy(double*)\"", "by its mangled name"},
      {proteus + "hip KERNELS axpy MIN_BLOCKS 2", "MIN_BLOCKS needs THREADS"},
      {proteus + "hip-rtc KERNELS axpy OPT_LEVELS 2", "OPT_LEVELS does nothing for BACKEND hip-rtc"},
      {proteus + "host KERNELS axpy", "KERNELS does nothing for BACKEND host"},
      {proteus + "host OPT_LEVELS O2", "unlike 'O2'"}};
  for (const auto& [declaration, message] : cases) {
    project.declare(declaration + ")");
    EXPECT_THAT(project.configure(), testing::AllOf(FailsSaying(message), Says("_study(demo)")));
  }
}

}  // namespace
}  // namespace shardtune::test
