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

protocol::SampleRequest Bench::request_of(const Take& take, const Modules::Location& location) const {
  protocol::SampleRequest request =
      request_for(slot_, take.trial->candidate, location, slot_.study->workloads[take.workload]);
  request.samples = take.samples;
  request.iterations = take.trial->timings[take.workload].iterations;
  request.check = take.check;
  return request;
}

Supervisor::Answer Bench::attempt(const Take& take, Seconds timeout, const Take* next) {
  const Candidate& candidate = take.trial->candidate;
  const auto timed = [&](auto ask) {
    const Stopwatch stopwatch;
    Supervisor::Answer answer = ask();
    if (!answer.failure) longest_[take.workload] = std::max(longest_[take.workload], Seconds(stopwatch.seconds()));
    return answer;
  };
  if (program_)
    return timed([&] { return program_->sample(candidate, take.workload, take.samples, take.check, timeout); });

  const Modules::Location location = modules_.locate(slot_, candidate);
  if (location.failure) return {location.failure};
  if (Supervisor::Answer loaded = supervisor_.load(location.module, Seconds(slot_.study->timeout_seconds));
      loaded.failure) {
    const bool split = !loaded.killed && modules_.split(slot_, location.module);
    return split ? attempt(take, timeout, next) : loaded;
  }
  // Before a trial's first samples, it is not known how many launches make one.
  std::optional<protocol::SampleRequest> following;
  if (next != nullptr && next->trial->timings[next->workload].iterations > 0)
    following = request_of(*next, modules_.locate(slot_, next->trial->candidate));
  return timed(
      [&] { return supervisor_.sample(request_of(take, location), timeout, following ? &*following : nullptr); });
}

void Bench::operator()(const std::vector<Take>& takes, const std::function<void(const Trial&)>& on_failure) {
  const auto due = [](const Take& take) { return !take.trial->failure; };
  for (auto take = takes.begin(); take != takes.end(); ++take) {
    if (!due(*take)) continue;
    const auto next = std::find_if(take + 1, takes.end(), due);
    perform(*take, next == takes.end() ? nullptr : &*next);
    if (take->trial->failure && on_failure) on_failure(*take->trial);
  }
}

void Bench::perform(const Take& take, const Take* next) {
  Trial& trial = *take.trial;
  const Seconds most(slot_.study->timeout_seconds);
  const bool is_incumbent = trial.candidate == incumbent_;
  const Seconds timeout = is_incumbent ? most : patience(take.workload);
  Supervisor::Answer answer = attempt(take, timeout, next);

  // A candidate that fails now and then must not win, so there are few second chances: when the machine
  // may be at fault, and for the incumbent, which a neighbour's damage must not unseat.
  if (answer.failure && answer.failure->cause != cause::compile_error) {
    const bool may_have_stalled = answer.failure->cause == cause::hang && timeout < most;
    if (answer.killed || may_have_stalled || is_incumbent) {
      supervisor_.restart();
      answer = attempt({&trial, take.workload, take.samples, true}, std::min(most, 2 * timeout), nullptr);
    }
  }
  if (answer.failure) {
    trial.failure = answer.failure;
    return;
  }
  Timing& timing = trial.timings[take.workload];
  answer.timing.seconds.insert(answer.timing.seconds.begin(), timing.seconds.begin(), timing.seconds.end());
  timing = std::move(answer.timing);
  trial.checked = trial.checked || answer.checked;
}

}  // namespace shardtune
