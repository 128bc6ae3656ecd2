#include "runner/slot_tuner.hpp"

#include <algorithm>
#include <set>

#include "core/digest.hpp"
#include "runner/bench.hpp"
#include "runner/final.hpp"
#include "runner/journal.hpp"
#include "runner/proposer.hpp"
#include "runner/race.hpp"

namespace shardtune {
namespace {

// From run to run, a CPU's times move more than a GPU's, with where code and data happen to lie.
constexpr double min_gain_on_host = 0.02;
constexpr double min_gain_on_gpu = 0.01;

// A gain that just missed the bar last time must not just clear it now, or retuning would cause diffs.
constexpr double factor_against_an_entry = 2;

bool all_times_identical(const std::vector<Trial>& trials) {
  std::set<double> times;
  int timed = 0;
  for (const Trial& trial : trials) {
    if (trial.failure) continue;
    ++timed;
    times.insert(trial.timings[0].seconds.begin(), trial.timings[0].seconds.end());
  }
  return timed > 1 && times.size() == 1;
}

class SlotTuner {
 public:
  SlotTuner(const Plan& plan, const Slot& slot, const Evidence& evidence, Modules& modules, Supervisor& supervisor)
      : slot_(slot),
        study_(*slot.study),
        evidence_(evidence),
        modules_(modules),
        supervisor_(supervisor),
        incumbent_(evidence.incumbent(study_, supervisor.target(), slot.selectors)),
        journal_(plan.results_directory / "journal" /
                 fmt::format("{}-{}.jsonl", study_.name,
                             digest(measurement_key(slot, modules.recipe(slot)) + supervisor.target().macro()))),
        bench_(slot, incumbent_, modules, supervisor),
        result_{study_.name, slot.selectors, verdict_key(plan, slot, modules.recipe(slot)), supervisor.target(),
                supervisor.device()} {
    for (const Workload& workload : study_.workloads) result_.workloads.push_back(workload.name);
  }

  TunedSlot tune() {
    if (journal_.restore(result_, incumbent_)) return {std::move(result_), true};
    search();
    decide();
    // The cause may lie outside the sources, so a slot that failed starts afresh next time.
    result_.verdict ? journal_.add(result_) : journal_.clear();
    return {std::move(result_), false};
  }

 private:
  void search() {
    std::map<Candidate, Trial> earlier;
    for (Trial& trial : journal_.trials(supervisor_.device())) {
      if (trial.candidate != incumbent_) earlier.emplace(trial.candidate, std::move(trial));
    }
    Proposer proposer(slot_, evidence_);
    for (auto round = proposer.next_round(); !round.empty(); round = proposer.next_round()) {
      modules_.build({{&slot_, round}});
      const Supervisor::Turn turn = supervisor_.take_turn();
      for (const Candidate& candidate : round) {
        const auto known = earlier.find(candidate);
        result_.trials.push_back(known != earlier.end() ? known->second
                                                        : screen(candidate, study_.workloads, std::ref(bench_)));
        if (known == earlier.end()) journal_.add(result_.trials.back(), supervisor_.device());
      }
    }
  }

  // A candidate that fails late is out for good, like one that fails at once.
  void sample(Trial& trial, std::size_t workload, int samples, bool check) {
    bench_(trial, workload, samples, check);
    if (!trial.failure) return;
    journal_.add(trial, supervisor_.device());
    std::ranges::find(result_.trials, trial.candidate, &Trial::candidate)->failure = trial.failure;
  }

  [[nodiscard]] double min_gain() const {
    const bool has_entry = evidence_.entry(study_, supervisor_.target(), slot_.selectors) != nullptr;
    return study_.min_gain.value_or(slot_.toolchain->on_host() ? min_gain_on_host : min_gain_on_gpu) *
           (has_entry ? factor_against_an_entry : 1);
  }

  [[nodiscard]] Lineup lineup(std::vector<Candidate> challengers) const {
    Lineup lineup{incumbent_, study_.default_candidate(), std::move(challengers), min_gain()};
    for (const Trial& trial : result_.trials) {
      const bool seeded = trial.candidate == lineup.incumbent || trial.candidate == lineup.default_candidate;
      if (seeded && !trial.failure && std::ranges::find(lineup.finalists, trial.candidate) == lineup.finalists.end()) {
        lineup.finalists.push_back(trial.candidate);
      }
    }
    return lineup;
  }

  [[nodiscard]] int failures() const {
    return static_cast<int>(
        std::ranges::count_if(result_.trials, [](const Trial& trial) { return trial.failure.has_value(); }));
  }

  void decide() {
    const Sampler sampler = std::bind_front(&SlotTuner::sample, this);
    const Supervisor::Turn turn = supervisor_.take_turn();
    // A finalist that fails leaves a place that another candidate may deserve.
    for (int failed_before = -1; failed_before != failures();) {
      std::vector<Candidate> challengers = race(result_.trials, incumbent_, study_.workloads, sampler);
      failed_before = failures();
      FinalResult final = hold_final(lineup(std::move(challengers)), study_.workloads, sampler);
      result_.verdict = std::move(final.verdict);
      result_.finalists = std::move(final.finalists);
    }
    if (!result_.verdict) {
      const Trial& first = result_.trials.at(0);
      const Failure failure = first.failure.value_or(Failure{});
      result_.error = fmt::format("every candidate failed; {} with {}: {}", describe(first.candidate), failure.cause,
                                  failure.message);
    } else if (all_times_identical(result_.trials)) {
      result_.verdict.reset();
      result_.error = "every candidate reported exactly the same time, so the benchmark is not timing them";
    } else {
      result_.verdict->candidates = static_cast<int>(result_.trials.size());
      result_.verdict->failures = failures();
      result_.verdict->compiler = slot_.toolchain->compiler();
    }
  }

  const Slot& slot_;
  const Study& study_;
  const Evidence& evidence_;
  Modules& modules_;
  Supervisor& supervisor_;
  Candidate incumbent_;
  Journal journal_;
  Bench bench_;
  SlotResult result_;
};

}  // namespace

TunedSlot tune_slot(const Plan& plan, const Slot& slot, const Evidence& evidence, Modules& modules,
                    Supervisor& supervisor) {
  return SlotTuner(plan, slot, evidence, modules, supervisor).tune();
}

}  // namespace shardtune
