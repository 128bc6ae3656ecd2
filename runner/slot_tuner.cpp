#include "runner/slot_tuner.hpp"

#include <algorithm>
#include <set>

#include "core/digest.hpp"
#include "runner/bench.hpp"
#include "runner/choosing.hpp"
#include "runner/journal.hpp"
#include "runner/proposer.hpp"
#include "runner/race.hpp"
#include "runner/stopwatch.hpp"

namespace shardtune {
namespace {

// From run to run, a CPU's times move more than a GPU's, with where code and data happen to lie.
constexpr double min_gain_on_host = 0.02;
constexpr double min_gain_on_gpu = 0.01;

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

Path journal_path(const Workshop& workshop, const Slot& slot, const Target& target) {
  const std::string key =
      digest(measurement_key(slot, workshop.modules.recipe(slot)) + slot.after_config + target.macro());
  return workshop.plan.results_directory / "journal" / fmt::format("{}-{}.jsonl", slot.study->name, key);
}

class SlotTuner {
 public:
  SlotTuner(Workshop& workshop, const Slot& slot, const Evidence& evidence, Supervisor& supervisor)
      : workshop_(workshop),
        slot_(slot),
        study_(*slot.study),
        searched_(is_searched(workshop.plan, slot)),
        evidence_(evidence),
        supervisor_(supervisor),
        incumbent_(evidence.incumbent(study_, supervisor.target(), slot.selectors)),
        journal_(journal_path(workshop, slot, supervisor.target())),
        proposer_(workshop.plan, slot, evidence),
        bench_(slot, incumbent_, workshop.modules, supervisor),
        result_{study_.name, slot.selectors, verdict_key(workshop.plan, slot, workshop.modules.recipe(slot)),
                supervisor.target(), supervisor.device()} {
    for (const Workload& workload : study_.workloads) result_.workloads.push_back(workload.name);
  }

  TunedSlot tune() {
    if (journal_.restore(result_, incumbent_)) {
      workshop_.experience.remember(slot_, proposer_.trace_of(result_.trials, stakes()));
      return {std::move(result_), true};
    }
    search_and_decide();
    result_.spent.compiling = workshop_.modules.seconds_building(slot_, result_.trials);
    // The cause may lie outside the sources, so a slot that failed starts afresh next time.
    result_.verdict ? journal_.add(result_) : journal_.clear();
    return {std::move(result_), false};
  }

 private:
  template <class Work>
  void on_device(Work work) {
    const Stopwatch waiting;
    // Cores wait for what a search measures, to compile its next round. Other slots fill the gaps.
    const Supervisor::Turn turn = supervisor_.take_turn(searched_ ? Turns::Urgency::urgent : Turns::Urgency::can_wait);
    result_.spent.waiting += waiting.seconds();
    const Stopwatch working;
    const double loaded_before = supervisor_.seconds_loading();
    const double chosen_before = result_.spent.choosing;
    work();
    const double loading = supervisor_.seconds_loading() - loaded_before;
    result_.spent.loading += loading;
    result_.spent.measuring += working.seconds() - loading - (result_.spent.choosing - chosen_before);
  }

  template <class Choose>
  std::invoke_result_t<Choose> choosing(Choose choose) {
    const Stopwatch stopwatch;
    auto choice = choose();
    result_.spent.choosing += stopwatch.seconds();
    return choice;
  }

  // What an earlier run has measured comes first, and takes the place of the search's opening.
  std::vector<Candidate> first_round() {
    std::vector<Candidate> round = proposer_.first_round();
    const std::set<Candidate> proposed(round.begin(), round.end());
    for (Trial& trial : journal_.trials(supervisor_.device())) {
      if (trial.candidate == incumbent_ || study_.objection_to(trial.candidate)) continue;
      if (!proposed.contains(trial.candidate) && proposer_.lists(trial.candidate)) round.push_back(trial.candidate);
      earlier_.emplace(trial.candidate, std::move(trial));
    }
    if (round.size() == proposed.size()) {
      std::ranges::move(
          choosing([&] { return proposer_.opening(workshop_.schedule.opening_size(), workshop_.experience); }),
          std::back_inserter(round));
    }
    return round;
  }

  bool goes_on() {
    const search::Trace trace = proposer_.trace_of(result_.trials, stakes());
    workshop_.experience.remember(slot_, trace);
    return workshop_.schedule.affords_round(slot_, result_.trials.size(), workshop_.stopwatch.seconds()) &&
           choosing([&] { return proposer_.worth_continuing(trace, workshop_.experience); });
  }

  // One candidate can take a compiler minutes, so a round after the first ends with the time budget.
  bool build_in_time(const std::vector<Candidate>& round) try {
    Modules::Order order{&slot_, round};
    if (workshop_.plan.time_budget > 0 && !result_.trials.empty())
      order.deadline = workshop_.stopwatch.at(static_cast<double>(workshop_.plan.time_budget));
    workshop_.batches.build(std::move(order), workshop_.schedule.jobs_per_slot());
    return true;
  } catch (const OutOfTime&) {
    // A first round only shared its batch with such a one.
    return result_.trials.empty() && build_in_time(round);
  }

  // Each turn on the device makes the slot's inputs anew, so the last round shares its turn with the final.
  void search_and_decide() {
    std::vector<Candidate> round = first_round();
    for (bool last = false; !last;) {
      if (!build_in_time(round)) round.clear();
      if (!searched_) workshop_.schedule.compiled(slot_);
      on_device([&] {
        screen_all(round);
        last = round.empty() || !goes_on();
        if (last) decide();
      });
      if (!last) round = choosing([&] { return proposer_.next_round(workshop_.schedule.round_size()); });
    }
  }

  void screen_all(const std::vector<Candidate>& round) {
    for (const Candidate& candidate : round) {
      const auto known = earlier_.find(candidate);
      result_.trials.push_back(known != earlier_.end() ? known->second
                                                       : screen(candidate, study_.workloads, std::ref(bench_)));
      if (known == earlier_.end()) journal_.add(result_.trials.back(), supervisor_.device());
    }
  }

  // A candidate that fails late is out for good, like one that fails at once.
  void sample(const std::vector<Take>& takes) {
    bench_(takes, [&](const Trial& failed) {
      journal_.add(failed, supervisor_.device());
      std::ranges::find(result_.trials, failed.candidate, &Trial::candidate)->failure = failed.failure;
    });
  }

  [[nodiscard]] Stakes stakes() const {
    return {incumbent_, study_.default_candidate(),
            study_.min_gain.value_or(slot_.toolchain->on_host() ? min_gain_on_host : min_gain_on_gpu),
            evidence_.entry(study_, supervisor_.target(), slot_.selectors) != nullptr, study_.max_loss};
  }

  void decide() {
    FinalResult final =
        choose_winner(result_.trials, stakes(), study_.workloads, std::bind_front(&SlotTuner::sample, this));
    result_.verdict = std::move(final.verdict);
    result_.finalists = std::move(final.finalists);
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
      result_.verdict->failures = count_failures(result_.trials);
      result_.verdict->compiler = slot_.toolchain->compiler();
      result_.verdict->sources = sources_of(workshop_.plan, workshop_.modules.recipe(slot_));
    }
  }

  Workshop& workshop_;
  const Slot& slot_;
  const Study& study_;
  bool searched_;
  const Evidence& evidence_;
  Supervisor& supervisor_;
  Candidate incumbent_;
  Journal journal_;
  Proposer proposer_;
  Bench bench_;
  std::map<Candidate, Trial> earlier_;
  SlotResult result_;
};

}  // namespace

TunedSlot tune_slot(Workshop& workshop, const Slot& slot, const Evidence& evidence, Supervisor& supervisor) {
  return SlotTuner(workshop, slot, evidence, supervisor).tune();
}

}  // namespace shardtune
