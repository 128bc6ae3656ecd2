#include "generator/report/figures.hpp"

#include <algorithm>
#include <cmath>

#include "core/statistics.hpp"

namespace shardtune {
namespace {

// A parameter whose WHEN is false rests at its default, whatever else is tried.
bool was_varied(const Outline::Range& range, const SlotResult& slot, const Candidate& winner) {
  return range.when.empty() || std::ranges::any_of(slot.trials, [&](const Trial& trial) {
           return !trial.candidate.empty() && std::ranges::all_of(trial.candidate, [&](const auto& setting) {
             const bool same = winner.contains(setting.first) && winner.at(setting.first) == setting.second;
             return setting.first == range.name ? !same : same || range.when.find(setting.first) == std::string::npos;
           });
         });
}

}  // namespace

std::optional<MeanGain> mean_gain(const std::vector<const Verdict*>& verdicts, std::optional<double> Verdict::* gain) {
  std::vector<double> gains;
  double squares = 0;
  for (const Verdict* verdict : verdicts) {
    if (!(verdict->*gain)) continue;
    gains.push_back(*(verdict->*gain));
    squares += verdict->noise * verdict->noise;
  }
  if (gains.empty()) return std::nullopt;
  // Slots are measured apart, so their errors add in quadrature.
  return MeanGain{geometric_mean(gains), std::sqrt(squares) / static_cast<double>(gains.size()), gains.size()};
}

std::vector<Edge> edges_of(const Outline& outline, const SlotResult& slot) {
  std::vector<Edge> edges;
  if (!slot.verdict) return edges;
  const Candidate& winner = slot.verdict->winner;
  for (const Outline::Range& range : outline.parameters) {
    const auto is_integer = [](const Value& value) { return std::holds_alternative<std::int64_t>(value); };
    // Of two values, each is an edge.
    if (range.values.size() < 3 || !std::ranges::all_of(range.values, is_integer)) continue;
    const auto found = winner.find(range.name);
    if (found == winner.end() || !is_integer(found->second) || !was_varied(range, slot, winner)) continue;
    const auto value = std::get<std::int64_t>(found->second);
    const auto [lowest, highest] = std::ranges::minmax(range.values);
    // Counts and sizes have nothing below 0 or 1.
    if (found->second >= highest || (found->second <= lowest && value != 0 && value != 1))
      edges.push_back({range.name, value, found->second >= highest});
  }
  return edges;
}

}  // namespace shardtune
