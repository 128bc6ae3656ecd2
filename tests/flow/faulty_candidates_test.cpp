// Promise 1: a wrong or failed candidate never wins, and never stops the run.
#include "tests/support/project.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

// The causes in a shard's rows, by the value of the parameter `kind`.
std::map<std::string, std::string> causes(const Json& results) {
  std::map<std::string, std::string> found;
  for (const Json& row : results.at("benchmarks")) {
    if (row.contains("cause"))
      found[row.at("parameters").at("kind")] =
          row.at("cause").get<std::string>() + ": " + row.at("error_message").get<std::string>();
  }
  return found;
}

// Every faulty kind would be faster than the right winner, `quick`.
const std::string planted = R"(
#include <shardtune/benchmark.hpp>
#include <cstdlib>
#include <stdexcept>
#include <unistd.h>
#include "kinds.hpp"
struct problem {
  problem() { for (int i = 0; i < 100; ++i) { in[i] = i; out.expected[i] = 2 * i; } }
  shardtune::buffer<int> in{100};
  shardtune::output<int> out{100};
};
void never_defined();
template <kind K> struct at_load { static inline int value = K == crashes_on_load ? (std::abort(), 0) : 0; };
template <kind K>
void planted(benchmark::State& state) {
  static_assert(K != does_not_compile, "planted compile error");
  if constexpr (K == does_not_assemble) asm volatile("no_such_instruction");
  auto& p = shardtune::once<problem>();
  shardtune::measure(state, {p.out}, [&] {
    static int launches = at_load<K>::value;
    if (K == fails_to_launch) return 7;
    if (K == crashes) *static_cast<volatile int*>(nullptr) = 1;
    if (K == exits) std::exit(0);
    if (K == throws) throw std::runtime_error("planted exception");
    if constexpr (K == lacks_a_symbol) never_defined();
    while (K == hangs) pause();
    if (K == writes_nothing) return 0;
    for (int i = 0; i < (K == overruns ? 101 : 100); ++i) p.out.actual[i] = 2 * p.in[i];
    if (K == wrong || (K == goes_wrong_later && ++launches > 12)) p.out.actual[42] = -1;
    if (K == spoils_the_input) p.in[3] = 0;
    if (K == goes_wrong_later) usleep(300);
    if (K == slow || K == quick || K == also_slow) usleep(K == quick ? 1000 : 10000);
    return 0;
  });
}
)";

TEST(FaultyCandidates, U3_U6_EachIsRecordedAndTheRightOneWins) {
  const std::string kinds =
      "slow does_not_compile fails_to_launch crashes exits throws hangs spoils_the_input also_slow wrong "
      "writes_nothing overruns does_not_assemble lacks_a_symbol crashes_on_load quick goes_wrong_later";
  const Project project(
      "shardtune_add_study(faults SOURCE planted.hpp BENCHMARK \"planted<@kind@>\" INCLUDES kinds.hpp PARAMETER kind " +
      kinds + ")");
  std::string enumerators = kinds;
  std::ranges::replace(enumerators, ' ', ',');
  project.write("kinds.hpp", "enum kind {" + enumerators + "};");
  project.write("planted.hpp", planted);

  const Finished tuned = project.tune({"-DSHARDTUNE_STRATEGY=exhaustive"});
  ASSERT_THAT(tuned, Succeeds());
  EXPECT_THAT(tuned, Says("[1/1 slots, best gain"));
  EXPECT_EQ(project.entries("faults")[0]["winner"]["kind"], "quick");
  const auto has = [](const char* kind, const char* cause, const char* detail) {
    return testing::Pair(kind, testing::AllOf(testing::StartsWith(cause), testing::HasSubstr(detail)));
  };
  EXPECT_THAT(
      causes(project.results()),
      testing::UnorderedElementsAre(
          has("does_not_compile", "compile_error", "planted compile error"),
          has("does_not_assemble", "compile_error", "no_such_instruction"),
          has("fails_to_launch", "launch_error", "returned 7"), has("crashes", "crash", "signal 11"),
          has("exits", "crash", "exit status 0"), has("throws", "crash", "planted exception"),
          has("lacks_a_symbol", "crash", "never_defined"), has("crashes_on_load", "crash", "signal 6"),
          has("hangs", "hang", "no answer"), has("wrong", "wrong_answer", "item 42"),
          has("goes_wrong_later", "wrong_answer", "item 42"), has("spoils_the_input", "wrong_answer", "item 3"),
          has("overruns", "wrong_answer", "past the end"), has("writes_nothing", "no_output", "wrote nothing")));
}

// By then the worker has been sent the next candidate's request too.
TEST(FaultyCandidates, ALateFailureIsHeldAgainstItsOwnCandidateOnly) {
  const Project project(
      "shardtune_add_study(demo SOURCE kernel.hpp BENCHMARK \"run<@kind@>\" INCLUDES kinds.hpp TIMEOUT 1 "
      "PARAMETER kind slow crashes hangs throws quick)");
  project.write("kinds.hpp", "enum kind { slow, crashes, hangs, throws, quick };");
  project.write("kernel.hpp", scripted_benchmark(R"(#include <unistd.h>
    #include <stdexcept>
    #include "kinds.hpp"
    template <kind K> void run(benchmark::State& state) {
      static int calls = 0;
      report(state, K == slow ? 20 : K == quick ? 10.5 : 10);
      if (++calls < 9 + K) return;
      if (K == crashes) std::fputs("last words", stderr), std::abort();
      while (K == hangs) pause();
      if (K == throws) throw std::runtime_error("late");
    })"));
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_EQ(project.entries("demo")[0]["winner"]["kind"], "quick");
  EXPECT_THAT(causes(project.results()),
              testing::UnorderedElementsAre(testing::Pair("crashes", testing::EndsWith("last words")),
                                            testing::Pair("hangs", testing::StartsWith("hang")),
                                            testing::Pair("throws", testing::EndsWith("late"))));
}

TEST(FaultyCandidates, AWrongIncumbentIsReplacedEvenByASlowerCandidate) {
  const Project project("shardtune_add_study(demo SOURCE kernel.hpp BENCHMARK \"run<@n@>\" PARAMETER n 1 2 3)");
  project.write("kernel.hpp", scripted_benchmark(R"(template <int N> void run(benchmark::State& state) {
    report(state, N);
    if (N == 1) state.SkipWithError("the sum is off");
  })"));
  ASSERT_THAT(project.tune(), Says("n=2 replaces an incumbent that failed"));
  EXPECT_FALSE(project.entries("demo")[0].contains("gain"));
}

TEST(FaultyCandidates, U2_SenselessTimesFailTheSlot) {
  const Project project(
      "shardtune_add_study(demo SOURCE kernel.hpp BENCHMARK \"run<@time@, @n@>\" SELECT time -1 5 PARAMETER n 1 2 3)");
  project.write(
      "kernel.hpp",
      scripted_benchmark("template <int Time, int> void run(benchmark::State& state) { report(state, Time); }"));
  EXPECT_THAT(project.tune(),
              testing::AllOf(FailsSaying("2 of 2 slots have no winner"),
                             Says("every candidate failed; n=1 with senseless_time"), Says("exactly the same time")));
  EXPECT_THAT(project.build("regenerate-configs"), FailsSaying("demo time=5 failed"));
  EXPECT_FALSE(std::filesystem::exists(project.path("configs")));
}

}  // namespace
}  // namespace shardtune::test
