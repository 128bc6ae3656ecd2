// The race and the final, on a simulated device.
#include "runner/choosing.hpp"

#include <gmock/gmock.h>

#include <random>

#include "runner/race.hpp"

namespace shardtune::test {
namespace {

Candidate numbered(std::size_t id) { return {{"id", static_cast<std::int64_t>(id)}}; }

// Candidate 0 is the incumbent. Times have jitter, and bursts of other work that last many samples.
struct Simulation {
  std::vector<std::vector<double>> times;  // by candidate, then workload
  std::vector<Workload> workloads{{"only"}};
  double jitter = 0.01;
  double burst_chance = 0;
  std::mt19937 random{1};
  Stakes stakes{numbered(0), numbered(0), 0.02};
  int burst_left = 0;
  std::map<Candidate, int> samples_taken;

  void operator()(const std::vector<Take>& takes) {
    for (const Take& take : takes) sample(*take.trial, take.workload, take.samples);
  }

  void sample(Trial& trial, std::size_t workload, int samples) {
    const auto id = static_cast<std::size_t>(std::get<std::int64_t>(trial.candidate.at("id")));
    for (int i = 0; i < samples; ++i) {
      burst_left = std::bernoulli_distribution(burst_chance)(random) ? 12 : std::max(burst_left - 1, 0);
      const double burst = burst_left > 0 ? std::uniform_real_distribution(1.2, 2.2)(random) : 1;
      trial.timings[workload].seconds.push_back(times[id][workload] * burst *
                                                (1 + std::abs(std::normal_distribution(0.0, jitter)(random))));
      ++samples_taken[trial.candidate];
    }
  }

  Verdict tune() {
    std::vector<Trial> trials;
    trials.reserve(times.size());
    for (std::size_t id = 0; id < times.size(); ++id)
      trials.push_back(screen(numbered(id), workloads, std::ref(*this)));
    return choose_winner(trials, stakes, workloads, std::ref(*this)).verdict.value_or(Verdict{});
  }
};

TEST(Choosing, U1_EqualCandidatesDoNotUnseatTheIncumbent) {
  Simulation device{std::vector(30, std::vector{1.0})};
  device.jitter = 0.03;
  device.burst_chance = 0.02;
  int changed = 0;
  for (int run = 0; run < 200; ++run) changed += device.tune().winner != numbered(0) ? 1 : 0;
  EXPECT_LE(changed, 2);
}

TEST(Choosing, ACandidateFivePercentFasterIsFoundAmidBursts) {
  Simulation device{std::vector(30, std::vector{1.0})};
  device.times[17] = {0.95};
  device.burst_chance = 0.02;
  int found = 0;
  for (int run = 0; run < 200; ++run) found += device.tune().winner == numbered(17) ? 1 : 0;
  EXPECT_GE(found, 190);
}

TEST(Choosing, TheSearchIsToldWhichCandidatesCannotWin) {
  Simulation device{{{1, 1}, {0.9, 1.02}, {0.8, 1.1}, {0.9, 2}, {3, 2}}, {{"large"}, {"small"}}};
  device.workloads[1].weight = 0;
  device.jitter = 1e-9;
  std::vector<Trial> trials;
  trials.reserve(device.times.size());
  for (std::size_t id = 0; id < device.times.size(); ++id)
    trials.push_back(screen(numbered(id), device.workloads, std::ref(device)));
  const std::vector expected{1.0, 0.9, 0.88, 1.0, 3.0};
  for (std::size_t id = 0; id < trials.size(); ++id)
    EXPECT_NEAR(searching_score(trials[id], trials, device.stakes, device.workloads), expected[id], 1e-6) << id;
}

TEST(Choosing, ClearLosersGetFewSamples) {
  Simulation device{{{1.5}, {1}, {1.01}, {1.02}, {1.03}, {9}}};
  const Verdict verdict = device.tune();
  EXPECT_EQ(verdict.outcome, Verdict::Outcome::replaced);
  EXPECT_NEAR(verdict.gain.value_or(0), 1.5, 0.03);
  EXPECT_EQ(device.samples_taken[numbered(5)], 2);
  EXPECT_GT(device.samples_taken[numbered(1)], 24);
}

TEST(Choosing, AWinnerMayNotBeMuchSlowerOnAnyWorkload) {
  Simulation device{{{1, 1}, {0.5, 1.2}, {0.51, 1.2}, {0.52, 1.2}, {0.53, 1.2}, {0.54, 1.07}, {0.8, 1.02}},
                    {{"large"}, {"small", {}, 0}}};
  EXPECT_EQ(device.tune().winner, numbered(6));
}

TEST(Choosing, ALeaderThatTurnsOutToLoseSomewhereDoesNotTakeASafeChallengerWithIt) {
  Simulation device{{{1, 1}, {0.85, 1.058}, {0.88, 1}}, {{"large"}, {"small", {}, 0}}};
  device.jitter = 0.03;
  for (int run = 0; run < 300; ++run) ASSERT_NE(device.tune().winner, numbered(0)) << run;
}

TEST(Choosing, FinalistsThatAllJustLoseSomewhereMakeRoomForOthers) {
  Simulation device{{{1, 1}, {0.97, 1}}, {{"large"}, {"small", {}, 0}}};
  device.times.resize(8, {0.9, 1.06});
  device.jitter = 0.002;
  EXPECT_EQ(device.tune().winner, numbered(1));

  device.times[1] = {1, 1};
  EXPECT_EQ(device.tune().outcome, Verdict::Outcome::kept);
}

TEST(Choosing, LossesOnAWorkloadDoNotAddUpOverRetunings) {
  Simulation device{{{1, 1}, {0.8, 1.03}, {0.7, 1.065}}, {{"large"}, {"small", {}, 0}}};
  device.jitter = 0.002;
  EXPECT_EQ(device.tune().winner, numbered(1));
  device.stakes = {numbered(1), numbered(0), 0.02, true};
  EXPECT_EQ(device.tune().winner, numbered(1));
  device.times[2][1] = 1.01;
  EXPECT_EQ(device.tune().winner, numbered(2));
}

TEST(Choosing, TheSuccessorOfARuledOutEntryMayNotLoseMuchToTheDefault) {
  Simulation device{{{1, 1}, {0.5, 2}, {0.9, 1}}, {{"large"}, {"small", {}, 0}}};
  device.stakes = {numbered(9), numbered(0), 0.02, true};
  const Verdict verdict = device.tune();
  EXPECT_EQ(verdict.winner, numbered(2));
  EXPECT_EQ(verdict.incumbent, numbered(9));
  EXPECT_FALSE(verdict.gain);
  EXPECT_NEAR(verdict.gain_over_default.value_or(0), 1 / 0.9, 0.02);

  device.times.pop_back();
  const Verdict fallback = device.tune();
  EXPECT_EQ(fallback.winner, numbered(0));
  EXPECT_EQ(fallback.outcome, Verdict::Outcome::replaced);
}

TEST(Choosing, WhereNothingCanBeToldTheIncumbentStays) {
  Simulation device{{{1}, {0.99}, {1}}};
  device.jitter = 2;
  const Verdict verdict = device.tune();
  EXPECT_EQ(verdict.outcome, Verdict::Outcome::too_noisy);
  EXPECT_EQ(verdict.winner, numbered(0));
}

}  // namespace
}  // namespace shardtune::test
