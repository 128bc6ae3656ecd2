#include "runner/race.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "core/statistics.hpp"

namespace shardtune {
namespace {

constexpr double fast_end = 0.2;
constexpr std::size_t places_in_final = 4;

// Who is still within this factor of the leader runs again. The first is wide, because a burst of
// other work can spoil all of a candidate's first samples; later ones are taken at other moments.
constexpr std::array margins{3.0, 1.7, 1.35, 1.2, 1.12, 1.08, 1.05, 1.03, 1.02, 1.015};
constexpr double widest_to_stop_at = 1.5;

template <class Trials>
auto* working(Trials& trials, const Candidate& candidate) {
  const auto found = std::ranges::find(trials, candidate, &Trial::candidate);
  return found == trials.end() || found->failure ? nullptr : &*found;
}

double slowdown_of(const Trial& trial, const Trial& baseline, std::size_t workload) {
  return quantile(trial.timings[workload].seconds, fast_end) / quantile(baseline.timings[workload].seconds, fast_end);
}

// The challengers within the margin of the best, and at least enough for a final; best first.
std::vector<Trial*> leaders(std::vector<Trial>& trials, const std::set<Candidate>& barred, const Stakes& stakes,
                            const std::vector<Workload>& workloads, double margin) {
  const Trial* incumbent = working(trials, stakes.incumbent);
  const Trial* standard = working(trials, stakes.default_candidate);
  std::vector<std::pair<double, Trial*>> ranked;
  for (Trial& trial : trials) {
    if (!trial.failure && &trial != incumbent && !barred.contains(trial.candidate))
      ranked.emplace_back(racing_score(trial, workloads), &trial);
  }
  std::ranges::sort(ranked);
  // Those that lose on some workload go last. It may be noise, so the fastest keeps its place for the final to judge.
  const auto eligible = [&](const auto& runner) {
    return incumbent == nullptr ||
           !stakes.loses_somewhere(*incumbent, standard, [&](const Trial& baseline, std::size_t i) {
             return slowdown_of(*runner.second, baseline, i) / margin;
           });
  };
  const auto doubtful = std::stable_partition(ranked.begin() + (ranked.empty() ? 0 : 1), ranked.end(), eligible);
  const auto best = std::find_if(ranked.begin(), doubtful, eligible);
  std::vector<Trial*> close;
  for (auto runner = ranked.begin(); runner != ranked.end(); ++runner) {
    const bool near = runner < doubtful && best != doubtful && runner->first <= margin * best->first;
    if (near || close.size() < places_in_final) close.push_back(runner->second);
  }
  return close;
}

}  // namespace

double racing_score(const Trial& trial, const std::vector<Workload>& workloads) {
  return trial.score(workloads, fast_end);
}

double searching_score(const Trial& trial, const std::vector<Trial>& trials, const Stakes& stakes,
                       const std::vector<Workload>& workloads) {
  const double score = racing_score(trial, workloads);
  const Trial* incumbent = working(trials, stakes.incumbent);
  if (incumbent == nullptr) return score;
  double worst = 1;
  const auto slowdown = [&](const Trial& baseline, std::size_t i) {
    const double factor = slowdown_of(trial, baseline, i);
    worst = std::max(worst, factor);
    return factor;
  };
  if (!stakes.loses_somewhere(*incumbent, working(trials, stakes.default_candidate), slowdown)) return score;
  return std::max(score, std::min(score * worst, racing_score(*incumbent, workloads)));
}

Trial screen(const Candidate& candidate, const std::vector<Workload>& workloads, const Sampler& sample) {
  Trial trial{candidate, {}, std::vector<Timing>(workloads.size())};
  std::vector<Take> takes;
  for (std::size_t workload = 0; workload < workloads.size(); ++workload) takes.push_back({&trial, workload, 2, true});
  sample(takes);
  return trial;
}

std::vector<Candidate> race(std::vector<Trial>& trials, const std::set<Candidate>& barred, const Stakes& stakes,
                            const std::vector<Workload>& workloads, const Sampler& sample) {
  std::mt19937 random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): only spreads drift over the runners
  for (const double margin : margins) {
    std::vector<Trial*> runners = leaders(trials, barred, stakes, workloads, margin);
    // The rest of the race would only time the finalists, as the final does.
    if (margin < widest_to_stop_at && runners.size() <= places_in_final &&
        runners == leaders(trials, barred, stakes, workloads, margins.back()))
      break;
    for (Trial* baseline : {working(trials, stakes.incumbent), working(trials, stakes.default_candidate)}) {
      if (baseline != nullptr && std::ranges::find(runners, baseline) == runners.end()) runners.push_back(baseline);
    }
    std::ranges::shuffle(runners, random);
    std::vector<Take> takes;
    for (std::size_t workload = 0; workload < workloads.size(); ++workload) {
      for (Trial* trial : runners) takes.push_back({trial, workload});
    }
    sample(takes);
  }
  std::vector<Candidate> challengers;
  for (const Trial* trial : leaders(trials, barred, stakes, workloads, margins.back())) {
    if (challengers.size() < places_in_final) challengers.push_back(trial->candidate);
  }
  return challengers;
}

}  // namespace shardtune
