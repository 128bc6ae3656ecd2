// Studies that time an existing program.
#include <csignal>
#include <set>

#include "tests/run_time/program_project.hpp"

namespace shardtune::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Pair;
using testing::StartsWith;

bool is_running(const std::string& pid) { return ::kill(std::stoi(pid), 0) == 0; }

TEST(Program, GetsItsValuesAsArgumentsVariablesAndAFile) {
  const ProgramProject project(
      R"cmake(shardtune_add_study(demo
  PROGRAM program @mode@ @workload_0@ "$(touch injected) $<SEMICOLON> *"
  SELECT size 1 2
  PARAMETER mode slow "it's fast"
  PARAMETER bind unset close
  PARAMETER ratio 0.25 0.5 2
  REQUIRE "ratio < 1"
  WORKLOAD only 7
  ENVIRONMENT APP_BIND=@bind@ CLEAR_ENVIRONMENT APP_
  PATTERN app.ini.in OUTPUT @target@/@size@/app.ini
  EXPECT "answer 7" BENCHMARK_JSON times.json))cmake",
      R"sh([ "$3" = '$(touch injected) ; *' ] && [ ! -e times.json ] && [ -z "$APP_OTHER" ] || exit 9
. ./app.ini
time=40
[ "$1" = "it's fast" ] && time=$((time - 10))
[ "${APP_BIND-none}" = none ] && time=$((time - 10))
case $size:$ratio in 1:0.5 | 2:0.25) time=$((time - 10)) ;; *:2) time=1 ;; esac
echo "answer $2"
report $time >times.json)sh");
  project.write("app.ini.in", "size=@size@\nratio=@ratio@\n# @mode@ @bind@\n");
  ::setenv("APP_OTHER", "inherited", 1);
  ::setenv("APP_BIND", "inherited", 1);
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_EQ(read_file(project.shipped("1/app.ini")), "size=1\nratio=0.5\n# it's fast unset\n");
  EXPECT_EQ(read_file(project.shipped("2/app.ini")), "size=2\nratio=0.25\n# it's fast unset\n");
  EXPECT_EQ(project.entries("demo").at(0).at("checked"), true);
  EXPECT_EQ(project.entries("demo").at(0).at("seconds"), 0.01);
  EXPECT_THAT(project.build("check-configs"), Succeeds());

  const std::vector<std::string> folders = project.take_launches();
  EXPECT_EQ(std::set(folders.begin(), folders.end()).size(), folders.size());
  EXPECT_TRUE(std::filesystem::is_empty(project.path("build/shardtune-studies/demo/scratch")));
}

TEST(Program, NeverReplacesAFileThatSomeoneWrote) {
  const ProgramProject project(R"(shardtune_add_study(demo PROGRAM program PARAMETER n 2 1 ENVIRONMENT N=@n@
  FORMAT environment BENCHMARK_JSON stdout.txt))",
                               "report $N");
  ASSERT_THAT(project.tune(), Succeeds());
  std::filesystem::remove(project.path("configs/demo.json"));
  replace_file(project.shipped("demo.env"), "export MINE=1\n");
  EXPECT_THAT(project.build("regenerate-configs"), FailsSaying("demo.env has no evidence beside it"));
  EXPECT_EQ(read_file(project.shipped("demo.env")), "export MINE=1\n");
}

TEST(Program, ThatFailsNeverWinsAndLeavesNoChild) {
  const ProgramProject project(R"(shardtune_add_study(demo
  PROGRAM program @how@ PARAMETER how default right exits crashes hangs misprints miswrites silent skips zero
  EXPECT done CHECK cmp result.txt "${CMAKE_SOURCE_DIR}/reference.txt" BENCHMARK_JSON times.json TIMEOUT 3))",
                               R"(echo 42 >result.txt
report 1 >times.json
case $1 in
  default) report 20 >times.json ;;
  right) report 10 >times.json ;;
  exits) echo 'no such mode' >&2; exit 3 ;;
  crashes) kill -SEGV $$ ;;
  hangs) setsid sleep 100 & echo $! >>"$here/pids.txt"; echo $$ >>"$here/pids.txt"; wait ;;
  misprints) sleep 100 & echo $! >>"$here/pids.txt"; exit ;;
  miswrites) echo 41 >result.txt ;;
  silent) rm times.json ;;
  skips) echo '{"benchmarks": [{"name": "run", "error_occurred": true, "error_message": "bad sum"}]}' >times.json ;;
  zero) report 0 >times.json ;;
esac
echo done)");
  project.write("reference.txt", "42\n");
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_EQ(parse_json_file(project.shipped("settings.json")).at("demo"), Json({{"how", "right"}}));
  EXPECT_THAT(project.failures(),
              testing::UnorderedElementsAre(
                  Pair("exits", "crash: exit status 3: no such mode"), Pair("crashes", StartsWith("crash: signal 11")),
                  Pair("hangs", StartsWith("hang: ")), Pair("misprints", "wrong_answer: did not print \"done\""),
                  Pair("miswrites", AllOf(StartsWith("wrong_answer: its CHECK failed"), HasSubstr("differ"))),
                  Pair("silent", StartsWith("no_output: ")), Pair("skips", "wrong_answer: run: bad sum"),
                  Pair("zero", StartsWith("senseless_time: "))));
  EXPECT_THAT(project.lines_of("pids.txt"),
              AllOf(testing::SizeIs(testing::Ge(3)), testing::Each(testing::Not(testing::Truly(is_running)))));
}

TEST(Program, EndsWithAKilledShardAndThenResumes) {
  const ProgramProject project(
      "shardtune_add_study(demo PROGRAM program @n@ PARAMETER n 3 2 1 BENCHMARK_JSON stdout.txt)",
      R"(echo "$1" >>"$here/values.txt"
if [ "$1" = 1 ] && [ ! -e "$here/pids.txt" ]; then
  setsid sleep 100 &
  printf '%s\n' $! $$ >"$here/pids.txt"
  read -r _ _ _ shard _ </proc/$PPID/stat
  kill -KILL "$shard"
  wait
fi
report "$1")");
  ASSERT_THAT(project.tune(), testing::Not(Succeeds()));
  ASSERT_THAT(project.lines_of("pids.txt"), testing::SizeIs(2));
  for (const std::string& pid : project.lines_of("pids.txt")) {
    EXPECT_THAT(run({"", {"timeout", "30", "tail", "--pid", pid, "-s", "0.02", "-f", "/dev/null"}}), Succeeds());
  }
  std::filesystem::remove(project.path("values.txt"));
  ASSERT_THAT(project.tune(), Succeeds());
  EXPECT_EQ(project.entries("demo").at(0).at("winner").at("n"), 1);
  EXPECT_THAT(project.read("values.txt"), StartsWith("3\n3\n1\n1\n"));
}

TEST(Program, IsMeasuredAgainOnlyWhenItOrAnInputHasChanged) {
  const std::string script = R"sh(report $(($1 == $(cat "${2#--best=}") ? 1 : 5)))sh";
  const ProgramProject project(R"(shardtune_add_study(demo PROGRAM program @n@ "--best=${CMAKE_SOURCE_DIR}/best.txt"
  PARAMETER n 1 2 3 INPUTS data BENCHMARK_JSON stdout.txt))",
                               script);
  project.write("best.txt", "2");
  project.write("data/mesh", "one");
  const auto launches_after = [&](const auto& change) {
    change();
    EXPECT_THAT(project.tune(), Succeeds());
    return project.take_launches().size();
  };
  EXPECT_GT(launches_after([] {}), 0);
  EXPECT_EQ(launches_after([&] {
              std::filesystem::last_write_time(project.path("program"), std::filesystem::file_time_type::clock::now());
            }),
            0);
  EXPECT_GT(launches_after([&] { project.write("data/mesh", "two"); }), 0);
  EXPECT_GT(launches_after([&] { project.write_program(script + " # edited"); }), 0);
  EXPECT_EQ(project.entries("demo").at(0).at("winner").at("n"), 2);

  project.write("best.txt", "3");
  EXPECT_THAT(project.ctest(), FailsSaying("best.txt has changed or gone since the last build"));
  EXPECT_GT(launches_after([] {}), 0);
  EXPECT_EQ(project.entries("demo").at(0).at("winner").at("n"), 3);

  const Arguments alone{"try", "-B", project.path("build"), "demo"};
  EXPECT_THAT(tool(alone), AllOf(Succeeds(), Says("demo: n=3"), Says("\"real_time\": 1,")));
}

TEST(Program, OfTheOpenMpExampleIsTunedAndRunsWithItsFile) {
  const ProgramProject project("", "");
  for (const char* file : {"CMakeLists.txt", "count_primes.cpp"})
    project.write(file, read_file(Path(TEST_SOURCE_DIR) / "examples/openmp" / file));
  const Finished tuned = project.tune({"-DSHARDTUNE_BUDGET=4"});
  if (tuned.output.find("Could NOT find OpenMP") != std::string::npos) GTEST_SKIP() << "the compiler has no OpenMP";
  ASSERT_THAT(tuned, Succeeds());
  const Json entry = project.entries("count_primes").at(0);
  EXPECT_EQ(entry.at("checked"), true);
  EXPECT_EQ(entry.at("failures"), 0);
  const Assignment winner = entry.at("winner");
  const std::string script = ". \"$0\" && echo $OMP_NUM_THREADS $OMP_SCHEDULE && build/count_primes 100";
  EXPECT_THAT(run(project.command({"sh", "-c", script, project.shipped("count_primes.env")})),
              Says(substitute("@threads@ @schedule@,@chunk@ There are 25 primes", winner)));
}

}  // namespace
}  // namespace shardtune::test
