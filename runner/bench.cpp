#include "runner/bench.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "core/tuned_file.hpp"
#include "runner/stopwatch.hpp"
#include "runner/worker/messages.hpp"

namespace shardtune {

protocol::SampleRequest request_for(const Slot& slot, const Candidate& candidate, const Modules::Location& location,
                                    const Workload& workload) {
  return {slot.name(),
          location.module.string(),
          location.index,
          workload.arguments,
          1,
          1,
          false,
          TunedEntry{slot.study, slot.selectors, candidate}.run_time_values()};
}

Bench::Bench(const Slot& slot, Candidate incumbent, Modules& modules, Supervisor& supervisor)
    : slot_(slot),
      incumbent_(std::move(incumbent)),
      modules_(modules),
      supervisor_(supervisor),
      longest_(slot.study->workloads.size()) {
  if (slot.study->program) program_.emplace(slot, modules.recipe(slot), supervisor);
}

// A candidate that takes twenty times as long as any before it cannot win, so nobody waits for it.
Seconds Bench::patience(std::size_t workload) const {
  const Seconds most(slot_.study->timeout_seconds);
  return longest_[workload] == Seconds::zero() ? most : std::min(most, Seconds(1) + 20 * longest_[workload]);
}

Supervisor::Answer Bench::attempt(const Trial& trial, std::size_t workload, int samples, bool check, Seconds timeout) {
  const auto timed = [&](auto ask) {
    const Stopwatch stopwatch;
    Supervisor::Answer answer = ask();
    if (!answer.failure) longest_[workload] = std::max(longest_[workload], Seconds(stopwatch.seconds()));
    return answer;
  };
  if (program_) return timed([&] { return program_->sample(trial.candidate, workload, samples, check, timeout); });

  const Modules::Location location = modules_.locate(slot_, trial.candidate);
  if (location.failure) return {location.failure};
  if (Supervisor::Answer loaded = supervisor_.load(location.module, Seconds(slot_.study->timeout_seconds));
      loaded.failure) {
    const bool split = !loaded.killed && modules_.split(slot_, location.module);
    return split ? attempt(trial, workload, samples, check, timeout) : loaded;
  }
  protocol::SampleRequest request = request_for(slot_, trial.candidate, location, slot_.study->workloads[workload]);
  request.samples = samples;
  request.iterations = trial.timings[workload].iterations;
  request.check = check;
  return timed([&] { return supervisor_.sample(request, timeout); });
}

void Bench::operator()(Trial& trial, std::size_t workload, int samples, bool check) {
  trial.timings.resize(longest_.size());
  const Seconds most(slot_.study->timeout_seconds);
  const bool is_incumbent = trial.candidate == incumbent_;
  const Seconds timeout = is_incumbent ? most : patience(workload);
  Supervisor::Answer answer = attempt(trial, workload, samples, check, timeout);

  // A candidate that fails now and then must not win, so there are few second chances: when the machine
  // may be at fault, and for the incumbent, which a neighbour's damage must not unseat.
  if (answer.failure && answer.failure->cause != cause::compile_error) {
    const bool may_have_stalled = answer.failure->cause == cause::hang && timeout < most;
    if (answer.killed || may_have_stalled || is_incumbent) {
      supervisor_.restart();
      answer = attempt(trial, workload, samples, true, std::min(most, 2 * timeout));
    }
  }
  if (answer.failure) {
    trial.failure = answer.failure;
    return;
  }
  Timing& timing = trial.timings[workload];
  answer.timing.seconds.insert(answer.timing.seconds.begin(), timing.seconds.begin(), timing.seconds.end());
  timing = std::move(answer.timing);
  trial.checked = trial.checked || answer.checked;
}

}  // namespace shardtune
