#include "runner/worker/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <exception>

#include "runner/worker/session.hpp"

namespace shardtune::detail {
namespace {

using Run = benchmark::BenchmarkReporter::Run;

struct LastRun : benchmark::BenchmarkReporter {
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override { run = runs.back(); }
  Run run;
};

// Google Benchmark 1.8 renamed these members.
template <class Report>
void require_not_skipped(const Report& run) {
  if constexpr (requires { run.skip_message; }) {
    if (run.skipped) throw Rejection(cause::wrong_answer, run.skip_message);
  } else {
    if (run.error_occurred) throw Rejection(cause::wrong_answer, run.error_message);
  }
}

class Sampler {
 public:
  Sampler(Benchmark function, const std::vector<std::int64_t>& arguments)
      : function_(function), arguments_(arguments) {}

  // Seconds per launch.
  double run(std::int64_t iterations, bool check, Timing& timing) {
    session().checking = check;
    const Run run = run_once(iterations);
    if (manual_time_ && run.real_accumulated_time == 0) {
      manual_time_ = false;
      return this->run(iterations, check, timing);
    }
    const double seconds = run.real_accumulated_time / static_cast<double>(run.iterations);
    if (!std::isfinite(seconds) || seconds <= 0 || run.iterations < iterations) {
      throw Rejection(cause::senseless_time,
                      fmt::format("{} iterations took {} s", run.iterations, run.real_accumulated_time));
    }
    const auto per_launch = [&](const char* rate) {
      const auto found = run.counters.find(rate);
      return found == run.counters.end() || !std::isfinite(found->second.value)
                 ? 0
                 : std::round(found->second.value * seconds);
    };
    timing.items = per_launch("items_per_second");
    timing.bytes = per_launch("bytes_per_second");
    return seconds;
  }

 private:
  [[nodiscard]] Run run_once(std::int64_t iterations) const {
    std::exception_ptr thrown;
    benchmark::ClearRegisteredBenchmarks();
    auto* registered = benchmark::RegisterBenchmark("candidate", [&](benchmark::State& state) {
      try {
        function_(state);
      } catch (...) {
        thrown = std::current_exception();
        state.SkipWithError("");
      }
    });
    registered->Iterations(iterations)->Repetitions(1);
    if (!arguments_.empty()) registered->Args(arguments_);
    manual_time_ ? registered->UseManualTime() : registered->UseRealTime();
    LastRun last;
    benchmark::RunSpecifiedBenchmarks(&last, "all");
    if (thrown) std::rethrow_exception(thrown);
    require_not_skipped(last.run);
    return last.run;
  }

  Benchmark function_;
  const std::vector<std::int64_t>& arguments_;
  bool manual_time_ = true;  // until the benchmark turns out to set no time of its own
};

// Reading the clock is most of one very short launch, so the estimate is refined on longer runs.
std::int64_t calibrate(Sampler& sampler, double first_seconds, Timing& timing) {
  constexpr double most = 1e9;
  const double wanted = session().current_device->shortest_sample_seconds();
  double iterations = 1;
  for (double seconds = first_seconds; iterations * seconds < wanted / 2 && iterations < most;) {
    iterations = std::min({std::ceil(wanted / seconds), iterations * 100, most});
    seconds = sampler.run(static_cast<std::int64_t>(iterations), false, timing);
  }
  return static_cast<std::int64_t>(iterations);
}

}  // namespace

Timing take_samples(Benchmark function, const std::vector<std::int64_t>& arguments, int samples,
                    std::int64_t iterations, bool check) {
  Sampler sampler(function, arguments);
  Timing timing;
  if (check) sampler.run(1, true, timing);
  if (iterations == 0) {
    const double first_seconds = sampler.run(1, false, timing);
    iterations = calibrate(sampler, first_seconds, timing);
    if (iterations == 1) timing.seconds.push_back(first_seconds);
  }
  while (std::ssize(timing.seconds) < samples) timing.seconds.push_back(sampler.run(iterations, false, timing));
  if (check) sampler.run(1, true, timing);
  timing.iterations = iterations;
  return timing;
}

}  // namespace shardtune::detail
