#include "runner/choosing.hpp"

#include <algorithm>

#include "runner/race.hpp"

namespace shardtune {
namespace {

std::vector<Candidate> with_baselines(std::vector<Candidate> finalists, const std::vector<Trial>& trials,
                                      const Stakes& stakes) {
  for (const Trial& trial : trials) {
    if (stakes.is_baseline(trial.candidate) && !trial.failure && std::ranges::count(finalists, trial.candidate) == 0)
      finalists.push_back(trial.candidate);
  }
  return finalists;
}

FinalResult hold_finals(std::vector<Trial>& trials, const Stakes& stakes, const std::vector<Workload>& workloads,
                        const Sampler& sample) {
  constexpr int most_finals = 3;
  std::set<Candidate> barred;
  // A finalist that fails leaves a place that another candidate may deserve.
  const auto contest = [&] {
    while (true) {
      std::vector<Candidate> challengers = race(trials, barred, stakes, workloads, sample);
      const int failed_before = count_failures(trials);
      FinalResult final = hold_final(with_baselines(std::move(challengers), trials, stakes), stakes, workloads, sample);
      if (count_failures(trials) == failed_before) return final;
    }
  };

  // Where the incumbent stays in the end, the first final best shows why.
  FinalResult first = contest();
  std::set<Candidate> in_the_way = first.in_the_way;
  for (int finals = 1; finals < most_finals && !in_the_way.empty(); ++finals) {
    barred.merge(in_the_way);
    FinalResult next = contest();
    if (!next.verdict || next.verdict->outcome == Verdict::Outcome::replaced) return next;
    in_the_way = std::move(next.in_the_way);
  }
  return first;
}

}  // namespace

int count_failures(const std::vector<Trial>& trials) {
  return static_cast<int>(std::ranges::count_if(trials, [](const Trial& trial) { return trial.failure.has_value(); }));
}

FinalResult choose_winner(std::vector<Trial>& trials, const Stakes& stakes, const std::vector<Workload>& workloads,
                          const Sampler& sample) {
  FinalResult usual = hold_finals(trials, stakes, workloads, sample);
  const bool default_outlived_incumbent = usual.verdict && !usual.verdict->gain && usual.verdict->gain_over_default;
  if (!default_outlived_incumbent) return usual;

  // Nothing has bounded the winner's loss on a workload, so the default takes the incumbent's part.
  const Stakes untuned{stakes.default_candidate, stakes.default_candidate, stakes.first_gain, false, stakes.max_loss};
  FinalResult anew = hold_finals(trials, untuned, workloads, sample);
  if (anew.verdict) {
    anew.verdict->outcome = Verdict::Outcome::replaced;
    anew.verdict->incumbent = stakes.incumbent;
    anew.verdict->gain.reset();
  }
  return anew;
}

}  // namespace shardtune
