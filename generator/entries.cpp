#include "generator/entries.hpp"

#include "core/json.hpp"
#include "core/text.hpp"

namespace shardtune {

std::vector<OutputEntry> output_entries(const Study& study, const TargetEntries& section,
                                        std::vector<std::string>& warnings) {
  // A choice's address is its place in the declaration.
  std::map<std::vector<const Choice*>, const Verdict*> in_order;
  for (const auto& [slot, verdict] : section.entries) {
    auto objection = study.objection_to_slot(slot);
    if (!objection) objection = study.objection_to(verdict.winner);
    if (objection) {
      warnings.push_back(fmt::format("{}.json: the entry for {} on {} is left out of {}: {}", study.name,
                                     json_text(slot), section.target.describe(), study.output.file, *objection));
      continue;
    }
    std::vector<const Choice*> choices;
    for (const Axis& selector : study.selectors) choices.push_back(selector.find(slot.at(selector.name)));
    in_order[choices] = &verdict;
  }
  std::vector<OutputEntry> entries;
  for (const auto& [choices, verdict] : in_order) {
    entries.push_back({{}, verdict->winner, provenance(section.target, *verdict)});
    for (const Choice* choice : choices) entries.back().slot.push_back(*choice);
  }
  return entries;
}

std::string provenance(const Target& target, const Verdict& verdict) {
  std::string outcome = "nothing beat it";
  if (verdict.outcome == Verdict::Outcome::too_noisy) outcome = "too noisy to tell";
  if (verdict.outcome == Verdict::Outcome::replaced) {
    outcome = verdict.gain ? fmt::format("{:.2f}x the incumbent", *verdict.gain)
                           : fmt::format("the best of {}, with no gain on record", verdict.candidates);
  }
  // A single imported row says nothing of its noise.
  const std::string noise = verdict.noise > 0 ? fmt::format(", noise {:.1f}%", 100 * verdict.noise) : "";
  return fmt::format("{}, {}: {}{}{}", comment_text(target.describe()), comment_text(verdict.compiler), outcome, noise,
                     verdict.checked ? "" : ", no reference output");
}

std::string comment_text(std::string text) { return as_word(std::move(text), " ()+,-.:=_@<>"); }

}  // namespace shardtune
