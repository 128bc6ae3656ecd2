#include "runner/progress.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace shardtune {
namespace {

std::string outcome_text(const SlotResult& result) {
  if (!result.verdict) return "FAILED: " + result.error;
  const Verdict& verdict = *result.verdict;
  if (verdict.outcome == Verdict::Outcome::kept) return "the incumbent stays";
  if (verdict.outcome == Verdict::Outcome::too_noisy) return "too noisy to tell, so the incumbent stays";
  return verdict.gain ? fmt::format("{:.2f}x with {}", *verdict.gain, describe(verdict.winner))
                      : fmt::format("{} replaces an incumbent that failed or is ruled out", describe(verdict.winner));
}

std::string failures_text(const SlotResult& result) {
  std::map<std::string, int> counts;
  for (const Trial& trial : result.trials) {
    if (trial.failure) ++counts[trial.failure->cause];
  }
  std::string text;
  for (const auto& [why, count] : counts) text += fmt::format(", {} {}", count, why);
  return text;
}

}  // namespace

std::string time_left(const Stopwatch& stopwatch, double share_done, double budget) {
  if (share_done <= 0) return "?:?? left";
  const double forecast = stopwatch.seconds() * (1 - share_done) / share_done;
  const long seconds =
      std::lround(std::max(0.0, budget > 0 ? std::min(forecast, budget - stopwatch.seconds()) : forecast));
  return fmt::format("{}:{:02} left", seconds / 60, seconds % 60);
}

Progress::Progress(const std::vector<Slot>& slots, double time_budget, Print print)
    : print_(std::move(print)), slots_(slots.size()), time_budget_(time_budget) {
  for (const Slot& slot : slots) cost_left_ += slot.cost;
}

void Progress::finished(const Slot& slot, const TunedSlot& tuned) {
  const std::scoped_lock lock(mutex_);
  const SlotResult& result = tuned.result;
  cost_left_ -= slot.cost;
  if (!tuned.resumed) cost_done_ += slot.cost;
  if (result.verdict) best_gain_ = std::max(best_gain_, result.verdict->gain.value_or(1));
  const double share_done = done_ + 1 == slots_ ? 1 : cost_done_ / (cost_done_ + cost_left_);
  print_(fmt::format("[{}/{} slots, best gain {:.2f}x, {}] {}: {} ({} candidates{}{})", ++done_, slots_, best_gain_,
                     time_left(stopwatch_, share_done, time_budget_), slot.name(), outcome_text(result),
                     result.trials.size(), failures_text(result), tuned.resumed ? "; measured earlier" : ""));
}

}  // namespace shardtune
