#include "generator/report/summary.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "generator/render.hpp"
#include "generator/report/figures.hpp"

namespace shardtune {
namespace {

// A code span on one line. Within one, nothing is markup, a link or a mention.
std::string code_span(const std::string& text, bool in_table = true) {
  constexpr std::size_t longest = 300;
  std::string content;
  std::string fence = "`";
  for (const unsigned char c : text) {
    const bool begins_character = (c & 0xC0U) != 0x80U;
    if (content.size() >= longest && begins_character) {
      content += "...";
      break;
    }
    if (c == '|' && in_table) content += '\\';
    content += c < ' ' || c == 0x7F ? ' ' : static_cast<char>(c);
    if (content.ends_with(fence)) fence += '`';
  }
  const char* padding = content.empty() || fence.size() > 1 ? " " : "";
  return fence + padding + content + padding + fence;
}

std::string gain_text(const std::optional<MeanGain>& mean) {
  return mean ? fmt::format("{:.2f}x ± {:.{}f}%", mean->gain, 100 * mean->noise, mean->noise < 0.001 ? 2 : 1) : "-";
}

std::string row_label(const std::string& name, const Target& target, bool name_target, bool in_table = true) {
  return code_span(name_target ? name + " on " + target.describe() : name, in_table);
}

bool was_replaced(const Verdict* verdict) { return verdict->outcome == Verdict::Outcome::replaced; }

// GitHub takes 65,536 characters. Each list gets its share, and says how many rows it leaves out.
Json within_budget(const std::vector<Json>& rows, std::size_t characters) {
  Json shown = Json::array();
  std::size_t used = 0;
  for (const Json& row : rows) {
    used += json_text(row).size();
    if (used > characters) break;
    shown.push_back(row);
  }
  return {{"rows", shown}, {"left_out", rows.size() - shown.size()}};
}

std::vector<Json> study_rows(const TuningRun& run, bool name_target) {
  std::vector<Json> rows;
  for (const StudyResults& study : run.studies) {
    const auto verdicts = verdicts_of(study);
    const auto over_default = mean_gain(verdicts, &Verdict::gain_over_default);
    rows.push_back(
        Json::array({row_label(study.name, study.target, name_target),
                     fmt::format("{} of {}", std::ranges::count_if(verdicts, was_replaced), study.slots.size()),
                     gain_text(mean_gain(verdicts, &Verdict::gain)),
                     over_default ? fmt::format("{:.2f}x", over_default->gain) : "-"}));
  }
  return rows;
}

}  // namespace

std::string report_summary(const TuningRun& run) {
  const bool several_targets = std::ranges::any_of(
      run.studies, [&](const StudyResults& study) { return study.target != run.studies.front().target; });
  std::multimap<double, Json, std::greater<>> by_gain;
  std::vector<Json> problems;
  problems.reserve(run.gaps.size());
  for (const std::string& gap : run.gaps) problems.emplace_back(code_span(gap, false));
  std::map<std::string, int> causes;
  int slots = 0;
  int too_noisy = 0;
  int on_edge = 0;
  for (const StudyResults& study : run.studies) {
    for (const SlotResult& slot : study.slots) {
      ++slots;
      on_edge += edges_of(study.outline, slot).empty() ? 0 : 1;
      for (const Trial& trial : slot.trials) {
        if (trial.failure) ++causes[trial.failure->cause];
      }
      const std::string name = slot_name(slot.study, slot.slot);
      if (!slot.verdict) {
        problems.emplace_back(row_label(name, slot.target, several_targets, false) +
                              " has no winner: " + code_span(slot.error, false));
        continue;
      }
      const Verdict& verdict = *slot.verdict;
      too_noisy += verdict.outcome == Verdict::Outcome::too_noisy ? 1 : 0;
      if (!was_replaced(&verdict)) continue;
      by_gain.emplace(
          verdict.gain.value_or(0),
          Json::array({row_label(name, slot.target, several_targets), code_span(describe(verdict.incumbent)),
                       code_span(describe(verdict.winner)),
                       verdict.gain ? gain_text(MeanGain{*verdict.gain, verdict.noise}) : "the incumbent failed"}));
    }
  }
  std::vector<Json> changes;
  changes.reserve(by_gain.size());
  for (auto& [gain, row] : by_gain) changes.push_back(std::move(row));
  std::vector<Json> failures;
  failures.reserve(causes.size());
  for (const auto& [cause, count] : causes) failures.emplace_back(fmt::format("{} {}", count, code_span(cause, false)));

  const auto mean = mean_gain(verdicts_of(run), &Verdict::gain);
  const bool one_target = !several_targets && !run.studies.empty();
  return render("report/summary.md.inja",
                {{"slots", slots},
                 {"changed", changes.size()},
                 {"target", one_target ? code_span(run.studies.front().target.describe(), false) : ""},
                 {"gain", gain_text(mean)},
                 {"compared", mean ? mean->slots : 0},
                 {"incumbents_failed",
                  std::ranges::count_if(verdicts_of(run), [](const Verdict* verdict) { return !verdict->gain; })},
                 {"too_noisy", too_noisy},
                 {"on_edge", on_edge},
                 {"failures", within_budget(failures, 1000)},
                 {"problems", within_budget(problems, 5000)},
                 {"studies", within_budget(study_rows(run, several_targets), 12000)},
                 {"changes", within_budget(changes, 40000)}});
}

}  // namespace shardtune
