// SIGKILL at random points. scripts/soak asks for more kills, and for other seeds.
#include <random>

#include "tests/cluster/held_project.hpp"

namespace shardtune::test {
namespace {

namespace fs = std::filesystem;

int setting(const char* name, int otherwise) {
  const char* value = std::getenv(name);
  return value == nullptr ? otherwise : std::stoi(value);
}

class Kills : public testing::Test {
 protected:
  struct Step {
    Arguments command;
    Seconds longest{0};
    int kills = 0;
  };

  [[nodiscard]] std::map<Path, std::string> files_in(const Path& folder, const std::set<Path>& extensions) const {
    std::map<Path, std::string> files;
    std::error_code absent;
    for (const auto& file : fs::recursive_directory_iterator(project.path(folder), absent)) {
      if (extensions.contains(file.path().extension())) files[file] = read_file(file);
    }
    return files;
  }

  [[nodiscard]] auto configs() const { return files_in("configs", {".hpp", ".json"}); }

  // Journals, and the manifests of finished modules.
  [[nodiscard]] auto finished_work() const {
    auto files = files_in("build/results/journal", {".jsonl"});
    files.merge(files_in("build/shardtune-studies/demo/cache", {".json"}));
    return files;
  }

  void start_over() const {
    for (const char* made : {"configs", "build/results", "build/shardtune-studies/demo/cache",
                             "build/shardtune-studies/demo/recipe.json", "build/shardtune-studies/fingerprints.stamp"})
      fs::remove_all(project.path(made));
  }

  // False if the step had ended by itself, as it then must have succeeded.
  bool kill_during(const Step& step) {
    Job job(project, step.command);
    std::this_thread::sleep_for(std::uniform_real_distribution(0.0, 0.8)(random) * step.longest);
    random() % 3 == 0 ? job.signal_tool(SIGKILL) : job.signal_all(SIGKILL);
    const Finished finished = job.wait();
    EXPECT_THAT(finished, testing::Not(Says("shardtune: error")));
    EXPECT_TRUE(job.leaves_no_worker());
    return !finished.exit.succeeded();
  }

  void kill_and_finish(Step& step, int most_kills) {
    std::vector<std::map<Path, std::string>> snapshots;
    for (int kills = 0; kills < most_kills && kill_during(step); ++kills) {
      ++step.kills;
      snapshots.push_back(finished_work());
      EXPECT_THAT(configs(), testing::IsSubsetOf(whole_configs));
    }
    ASSERT_THAT(run(project.command(step.command)), Succeeds());
    auto at_last = finished_work();
    for (const auto& snapshot : snapshots) {
      for (const auto& [file, content] : snapshot) EXPECT_THAT(at_last[file], testing::StartsWith(content)) << file;
    }
  }

  void expect_one_final_for_each_slot() const {
    for (const auto& [file, content] : files_in("build/results/journal", {".jsonl"})) {
      std::istringstream lines(content);
      int verdicts = 0;
      for (std::string line; std::getline(lines, line);)
        verdicts += Json::parse(line, nullptr, false).contains("verdict") ? 1 : 0;
      EXPECT_EQ(verdicts, 1) << file;
    }
  }

  const ScriptedProject project;
  std::mt19937 random{static_cast<unsigned>(setting("SOAK_SEED", 1))};
  std::map<Path, std::string> whole_configs;
};

TEST_F(Kills, TheSameCommandFinishesTheJobAndNothingFinishedIsLost) {
  ASSERT_THAT(project.configure({"-DSHARDTUNE_SHARDS=2"}), Succeeds());
  ASSERT_THAT(project.build("shardtune-fingerprints"), Succeeds());
  std::array<Step, 3> steps{Step{{TEST_CMAKE, "--build", "build"}},
                            Step{{TEST_CTEST, "--test-dir", "build", "-j2", "-V"}},
                            Step{{TEST_PREFIX "/bin/shardtune", "generate", "-B", "build"}}};
  for (Step& step : steps) {
    const auto started = std::chrono::steady_clock::now();
    ASSERT_THAT(run(project.command(step.command)), Succeeds());
    step.longest = std::chrono::steady_clock::now() - started;
  }
  ASSERT_THAT(project.winners(), testing::ElementsAre(1, 4, 2));
  whole_configs = configs();

  const int wanted = setting("SOAK_KILLS", 4);
  while (steps[0].kills + steps[1].kills + steps[2].kills < wanted && !HasFailure()) {
    start_over();
    for (Step& step : steps) kill_and_finish(step, std::clamp(wanted / 2, 1, 6));
    // Regenerating is soon over, so it takes several tries to be hit as often.
    for (int tries = 0; tries < 10 && steps[2].kills < steps[0].kills; ++tries) {
      fs::remove_all(project.path("configs"));
      kill_and_finish(steps[2], 1);
    }
    expect_one_final_for_each_slot();
    EXPECT_EQ(configs(), whole_configs);
    EXPECT_EQ(std::distance(fs::directory_iterator(project.path("configs")), {}), std::ssize(whole_configs));
  }
  fmt::print("Kills: {} while building, {} while tuning, {} while regenerating\n", steps[0].kills, steps[1].kills,
             steps[2].kills);
}

}  // namespace
}  // namespace shardtune::test
