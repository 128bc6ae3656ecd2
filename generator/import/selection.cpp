#include "generator/import/selection.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/json.hpp"
#include "core/statistics.hpp"
#include "generator/import/figure.hpp"
#include "generator/import/foreign_text.hpp"

namespace shardtune::importing {
namespace {

// As in a final: 99.5% confidence, and no workload more than 5% slower.
constexpr double standard_errors_of_doubt = 2.576;
constexpr double least_share_on_a_workload = 1 / 1.05;

// A figure that lies on a limit is within it, however the logarithms round.
constexpr double rounding = 1 - 1e-12;

void require_comparable(const Group& group) {
  if (group.sizes.size() > 1) {
    const auto& [size, path] = *group.sizes.begin();
    const auto& [other_size, other_path] = *group.sizes.rbegin();
    fail("the results mix sizes: {} in {}, and {} in {}; pass the files of one size", in_quotes(size), path.string(),
         in_quotes(other_size), other_path.string());
  }
  const auto differs = [&](const Verdict& verdict) { return Json(verdict) != Json(group.verdicts[0]); };
  if (!group.verdicts.empty() && (!group.samples.empty() || std::ranges::any_of(group.verdicts, differs))) {
    fail("a shard file has decided it, and another file measures it too; pass one of them");
  }
}

}  // namespace

struct Selection::Scored {
  enum class State { measured, failed, senseless, ineligible };

  const Candidate* candidate = nullptr;
  State state = State::measured;
  std::size_t rows = 0;
  std::map<std::string_view, Figure> figures;  // by workload
  double rate = 0;                             // their geometric mean
};

Selection::Selection(const LibraryStudy& study, const Margins& margins, Remarks& remarks)
    : study_(study), margins_(margins), remarks_(remarks), tile_(study.words("tile")) {
  if (const std::string condition = study.variable("eligible"); !condition.empty()) {
    eligible_.emplace(study, Limits{}).add(condition);
  }
}

bool Selection::eligible(const Candidate& candidate) const {
  if (!eligible_ || candidate.empty()) return true;
  for (const Parameter& parameter : study_.parameters) {
    *eligible_->variable(parameter) = eligible_->number_of(candidate.at(parameter.name));
  }
  return eligible_->holds(0);
}

// A larger tile leaves less for the next stage to merge, which the rows do not show.
double Selection::weight(const Candidate& candidate) const {
  double tile = 1;
  for (const std::string& name : tile_) tile *= static_cast<double>(std::get<std::int64_t>(candidate.at(name)));
  return std::sqrt(std::sqrt(tile));
}

std::vector<Selection::Scored> Selection::score_all(const Group& group) const {
  const bool by_items = std::ranges::all_of(group.samples, [](const Sample& sample) {
    return sample.reading.has_items || sample.reading.kind > Reading::Kind::mean;
  });
  std::vector<Sample> samples = group.samples;
  const auto place = [](const Sample& sample) {
    return std::pair(reinterpret_cast<std::uintptr_t>(sample.candidate),
                     reinterpret_cast<std::uintptr_t>(sample.workload));
  };
  std::ranges::sort(samples, {}, place);

  std::vector<Scored> all;
  for (auto first = samples.begin(); first != samples.end();) {
    const auto last =
        std::find_if(first, samples.end(), [&](const Sample& next) { return place(next) != place(*first); });
    if (all.empty() || all.back().candidate != first->candidate) all.push_back({first->candidate});
    Scored& scored = all.back();
    scored.rows += static_cast<std::size_t>(last - first);
    if (std::any_of(first, last, [](const Sample& sample) { return sample.reading.kind == Reading::Kind::failed; })) {
      scored.state = Scored::State::failed;
    } else if (const std::optional<Figure> figure = figure_of({first, last}, by_items)) {
      scored.figures[*first->workload] = *figure;
    } else if (scored.state == Scored::State::measured) {
      scored.state = Scored::State::senseless;
    }
    first = last;
  }
  for (Scored& scored : all) {
    if (scored.candidate == nullptr || !eligible(*scored.candidate)) scored.state = Scored::State::ineligible;
    std::vector<double> rates;
    for (const auto& [workload, figure] : scored.figures) rates.push_back(figure.rate);
    if (!rates.empty()) scored.rate = geometric_mean(rates);
  }
  return all;
}

const Selection::Scored& Selection::best(const std::vector<const Scored*>& field) const {
  const auto [slowest, fastest] = std::ranges::minmax(field, {}, &Scored::rate);
  // Two candidates can tie by chance.
  if (field.size() > 2 && slowest->rate == fastest->rate) {
    fail("all {} candidates have the identical score, so the benchmark does not use its config", field.size());
  }
  const Scored* top = fastest;
  for (const Scored* scored : field) {
    if (scored->rate < fastest->rate * (1 - margins_.tile_loss) * rounding) continue;
    const double score = scored->rate * weight(*scored->candidate);
    const double top_score = top->rate * weight(*top->candidate);
    if (score > top_score || (score == top_score && *scored->candidate < *top->candidate)) top = scored;
  }
  return *top;
}

void Selection::pass_gate(const Scored& challenger, const Scored& incumbent, Verdict& verdict,
                          const std::string& where) const {
  // The default's tile is not known, so against the default throughput alone counts.
  const double bonus = incumbent.candidate->empty() ? 1 : weight(*challenger.candidate) / weight(*incumbent.candidate);
  std::vector<double> ratios;
  double variance = 0;
  for (const auto& [workload, figure] : challenger.figures) {
    const auto held = incumbent.figures.find(workload);
    if (held == incumbent.figures.end()) continue;
    ratios.push_back(bonus * figure.rate / held->second.rate);
    variance += (figure.error * figure.error) + (held->second.error * held->second.error);
  }
  if (ratios.empty()) {
    remarks_.warnings.insert(where + ": the incumbent was measured on other workloads, so it is not compared");
    return;
  }
  const double gain = geometric_mean(ratios);
  const double doubt = standard_errors_of_doubt * std::sqrt(variance) / static_cast<double>(ratios.size());
  if (std::ranges::min(ratios) < least_share_on_a_workload ||
      !beats({gain, gain * (1 - doubt), gain * (1 + doubt)}, margins_.min_gain)) {
    verdict.outcome = Verdict::Outcome::kept;
    verdict.winner = verdict.incumbent;
  } else if (gain >= bonus && std::isfinite(gain / bonus)) {
    verdict.gain = std::min(gain / bonus, verdict.gain.value_or(gain / bonus));
    verdict.noise = doubt;
    if (incumbent.candidate->empty()) verdict.gain_over_default = gain;
  }
}

std::optional<Verdict> Selection::choose(const Group& group, const Candidate& entry, const std::string& where) const {
  require_comparable(group);
  if (!group.verdicts.empty()) return group.verdicts[0];
  const std::vector<Scored> all = score_all(group);
  std::map<Scored::State, int> challengers;
  std::set<std::string_view> workloads;
  std::vector<const Scored*> field;
  const auto leave_out = [&](const Scored& scored, std::string_view cause) {
    remarks_.unused_rows[fmt::format("in {}, {}", study_.name, cause)] += scored.rows;
  };
  for (const Scored& scored : all) {
    if (scored.state == Scored::State::failed) leave_out(scored, "the candidate failed or was skipped");
    if (scored.state == Scored::State::senseless)
      leave_out(scored, "the candidate has a score that is missing, zero, NaN or infinite");
    if (scored.candidate != nullptr && scored.candidate->empty()) continue;
    ++challengers[scored.state];
    if (scored.state != Scored::State::measured) continue;
    field.push_back(&scored);
    for (const auto& [workload, figure] : scored.figures) workloads.insert(workload);
  }
  if (field.empty()) {
    if (challengers.contains(Scored::State::senseless)) fail("every score is missing, zero, NaN or infinite");
    if (challengers.contains(Scored::State::failed)) {
      remarks_.warnings.insert(where + ": every candidate failed, so the slot stays as it is");
    } else if (challengers.contains(Scored::State::ineligible)) {
      fail("no candidate has {} and {}", study_.variable("cfg_fixed"), study_.variable("eligible"));
    } else if (!all.empty()) {
      leave_out(all[0], "only the default was measured for the types");
    }
    return std::nullopt;
  }
  std::erase_if(field, [&](const Scored* scored) {
    if (scored->figures.size() < workloads.size())
      leave_out(*scored, "the candidate lacks a workload that others have");
    return scored->figures.size() < workloads.size();
  });
  if (field.empty()) {
    fail("no candidate was measured on all {} workloads, such as {} and {}", workloads.size(), *workloads.begin(),
         *workloads.rbegin());
  }

  // Only the best is tried against the incumbent, so that a second run comes to the same end.
  const Scored& top = best(field);
  const Figure& figure = top.figures.begin()->second;
  Verdict verdict{Verdict::Outcome::replaced, *top.candidate, entry, figure.seconds};
  verdict.noise = standard_errors_of_doubt * figure.error;
  verdict.failures = challengers[Scored::State::failed];
  verdict.candidates = static_cast<int>(field.size()) + verdict.failures;
  verdict.compiler = group.compilers.empty() ? "imported" : fmt::format("{}", fmt::join(group.compilers, " and "));
  if (*top.candidate == entry) verdict.outcome = Verdict::Outcome::kept;
  for (const Candidate& held : std::set{entry, Candidate{}}) {
    const auto incumbent = std::ranges::find_if(all, [&](const Scored& scored) {
      return scored.state == Scored::State::measured && *scored.candidate == held;
    });
    if (incumbent != all.end() && verdict.outcome == Verdict::Outcome::replaced)
      pass_gate(top, *incumbent, verdict, where);
  }
  return verdict;
}

}  // namespace shardtune::importing
