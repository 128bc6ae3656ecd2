#include "core/verdict.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/json.hpp"

namespace shardtune {
namespace {

constexpr std::array<std::string_view, 3> outcome_names{"replaced", "kept", "too_noisy"};

// More digits would be noise in a checked-in file.
double rounded(double figure) { return parse_json(fmt::format("{:.4g}", figure)); }

std::optional<double> rounded(const std::optional<double>& figure) {
  return figure ? std::optional(rounded(*figure)) : std::nullopt;
}

}  // namespace

void to_json(Json& json, const Verdict& verdict) {
  json = {{"outcome", outcome_names.at(static_cast<std::size_t>(verdict.outcome))},
          {"winner", verdict.winner},
          {"incumbent", verdict.incumbent},
          {"seconds", rounded(verdict.seconds)},
          {"noise", rounded(verdict.noise)},
          {"checked", verdict.checked},
          {"candidates", verdict.candidates},
          {"failures", verdict.failures},
          {"compiler", verdict.compiler},
          {"sources", verdict.sources}};
  put(json, "gain", rounded(verdict.gain));
  put(json, "gain_over_default", rounded(verdict.gain_over_default));
}

void from_json(const Json& json, Verdict& verdict) {
  const std::string outcome = json.at("outcome");
  const auto* const named = std::ranges::find(outcome_names, outcome);
  if (named == outcome_names.end()) fail("{} is not an outcome", json_text(outcome));
  verdict.outcome = static_cast<Verdict::Outcome>(named - outcome_names.begin());
  json.at("winner").get_to(verdict.winner);
  json.at("incumbent").get_to(verdict.incumbent);
  json.at("seconds").get_to(verdict.seconds);
  json.at("noise").get_to(verdict.noise);
  json.at("checked").get_to(verdict.checked);
  json.at("candidates").get_to(verdict.candidates);
  json.at("failures").get_to(verdict.failures);
  json.at("compiler").get_to(verdict.compiler);
  verdict.sources = json.value("sources", Sources{});
  take(json, "gain", verdict.gain);
  take(json, "gain_over_default", verdict.gain_over_default);
  if (verdict.seconds <= 0 || verdict.noise < 0 || verdict.gain.value_or(1) < 1 ||
      verdict.gain_over_default.value_or(1) <= 0) {
    fail("the winner {} has a senseless time, gain or noise", json_text(verdict.winner));
  }
}

}  // namespace shardtune
