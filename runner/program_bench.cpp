#include "runner/program_bench.hpp"

#include "core/digest.hpp"
#include "core/json.hpp"
#include "runner/fingerprint.hpp"
#include "runner/reported_time.hpp"
#include "runner/stopwatch.hpp"

namespace shardtune {
namespace {

// A launch this long averages out the bursts against which a second sample would guard.
constexpr Seconds slow_launch{1};

// The worker keeps a launch's time limit itself, and then needs a moment to clean up.
constexpr Seconds cleaning_up{30};

}  // namespace

ProgramBench::ProgramBench(const Slot& slot, const Recipe& recipe, Supervisor& supervisor)
    : slot_(slot),
      program_(slot.study->program.value_or(Program{})),
      recipe_(recipe),
      supervisor_(supervisor),
      // Not in /tmp, from which a JIT compiler may not be allowed to load code.
      folder_(make_folder(slot.toolchain->directory / "scratch")) {}

Path ProgramBench::cache_of(const Candidate& candidate) const {
  return folder_ / ("cache-" + digest(json_text(candidate)));
}

Supervisor::Answer ProgramBench::ask_worker(const protocol::Launch& launch) {
  Supervisor::Answer answer = supervisor_.launch(launch, Seconds(launch.timeout_seconds) + cleaning_up);
  // A program that was rebuilt meanwhile would be timed under the old one's key.
  for (const std::string& argument : launch.arguments) require_unchanged(recipe_, argument);
  return answer;
}

Supervisor::Answer ProgramBench::launch_once(const Candidate& candidate, std::size_t workload, bool check,
                                             Seconds timeout) {
  const ScratchDirectory scratch(folder_.path());
  const ProgramLaunch launch(slot_, supervisor_.target(), candidate, slot_.study->workloads[workload],
                             {scratch.path(), cache_of(candidate)});
  Supervisor::Answer answer = ask_worker(launch.launch(timeout));
  if (answer.failure) return answer;
  if (const auto missing = launch.missing_text())
    return {Failure{cause::wrong_answer, "did not print " + json_text(*missing)}};
  answer.checked = !program_.expected.empty();
  if (check && !program_.check.empty()) {
    const Supervisor::Answer verdict = ask_worker(launch.check(Seconds(slot_.study->timeout_seconds)));
    if (verdict.failure)
      return {Failure{cause::wrong_answer, "its CHECK failed: " + verdict.failure->message}, verdict.killed};
    answer.checked = true;
  }
  if (program_.times_file.empty()) return answer;
  const ReportedTime reported = reported_time(scratch / program_.times_file);
  answer.failure = reported.failure;
  answer.timing.seconds = {reported.seconds};
  return answer;
}

Supervisor::Answer ProgramBench::sample(const Candidate& candidate, std::size_t workload, int samples, bool check,
                                        Seconds timeout) {
  // What ships runs from a warm cache, so the launch that fills it is not timed.
  if (uses_cache(program_) && !warm_.contains({candidate, workload})) {
    Supervisor::Answer warming = launch_once(candidate, workload, false, Seconds(slot_.study->timeout_seconds));
    if (warming.failure) {
      std::filesystem::remove_all(cache_of(candidate));
      return warming;
    }
    warm_.emplace(candidate, workload);
  }
  const Stopwatch stopwatch;
  Supervisor::Answer all = launch_once(candidate, workload, check, timeout);
  if (Seconds(stopwatch.seconds()) >= slow_launch) return all;
  while (!all.failure && std::ssize(all.timing.seconds) < samples) {
    Supervisor::Answer next = launch_once(candidate, workload, false, timeout);
    if (next.failure) return next;
    all.timing.seconds.push_back(next.timing.seconds.at(0));
  }
  return all;
}

}  // namespace shardtune
