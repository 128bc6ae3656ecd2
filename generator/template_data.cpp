#include "generator/template_data.hpp"

#include <algorithm>
#include <cctype>

#include "core/type_class.hpp"

namespace shardtune {
namespace {

Json axis_data(const Axis& axis) { return {{"name", axis.name}, {"is_type", axis.kind != Axis::Kind::values}}; }

Json selector_data(const Axis& selector) {
  Json data = axis_data(selector);
  data["tests_floating"] = selector.kind == Axis::Kind::types;
  data["own_floating_types"] = Json::array();
  data["exact_types"] = Json::array();
  for (const Choice& type : selector.choices) {
    if (type.exact) data["exact_types"].push_back(spell(type.value));
    if (type.floating && !standard_type(spell(type.value)).floating)
      data["own_floating_types"].push_back(spell(type.value));
  }
  return data;
}

Json class_data(const Axis& selector, const Choice& choice) {
  Json data = selector_data(selector);
  data.update({{"value", spell(choice.value)},
               {"exact", choice.exact},
               {"floating", choice.floating},
               {"above", choice.above},
               {"size", choice.size},
               {"excluded", excluded_types(selector, choice)}});
  return data;
}

Json candidate_data(const Study& study, const Candidate& candidate) {
  // In a header a selector is a template parameter of its own name.
  Assignment by_name;
  for (const Axis& selector : study.selectors) by_name[selector.name] = selector.name;
  Json data = {{"is_library_default", candidate.empty()},
               {"config", study.config_of(by_name, candidate)},
               {"values", candidate},
               {"parameters", Json::array()}};
  for (const Parameter& parameter : study.parameters) {
    if (!candidate.empty())
      data["parameters"].emplace_back(axis_data(parameter))["value"] = parameter.code_of(candidate.at(parameter.name));
  }
  return data;
}

Json target_data(const Study& study, const TargetEntries& section, std::vector<std::string>& warnings) {
  // A choice's address is its place in the declaration, which is the order of the header.
  std::map<std::vector<const Choice*>, Json> entries;
  for (const auto& [slot, verdict] : section.entries) {
    auto objection = study.objection_to_slot(slot);
    if (!objection) objection = study.objection_to(verdict.winner);
    if (objection) {
      warnings.push_back(fmt::format("{}.json: the entry for {} on {} is left out of {}: {}", study.name,
                                     json_text(slot), section.target.describe(), study.output.file, *objection));
      continue;
    }
    std::vector<const Choice*> choices;
    std::vector<Choice> classes;
    classes.reserve(study.selectors.size());
    for (const Axis& selector : study.selectors) {
      classes.push_back(*choices.emplace_back(selector.find(slot.at(selector.name))));
    }
    Json entry = entry_data(study, classes, verdict.winner);
    entry.update(
        {{"slot", slot.empty() ? study.name : describe(slot)}, {"provenance", provenance(section.target, verdict)}});
    entries[choices] = std::move(entry);
  }
  Json data = {{"architecture", section.target.architecture},
               {"model", comment_text(section.target.model)},
               {"macro", section.target.macro()},
               {"entries", Json::array()}};
  for (auto& [choices, entry] : entries) data["entries"].push_back(std::move(entry));
  return data;
}

// A header tests the later targets' macros first, and falls back on the target that was tuned first.
Json fallback_last(Json targets) {
  if (!targets.empty()) std::rotate(targets.begin(), targets.begin() + 1, targets.end());
  return targets;
}

}  // namespace

std::string comment_text(std::string text) {
  constexpr std::string_view punctuation = " ()+,-.:=_@<>";
  const auto unsafe = [&](unsigned char c) {
    return std::isalnum(c) == 0 && punctuation.find(static_cast<char>(c)) == std::string_view::npos;
  };
  std::ranges::replace_if(text, unsafe, '_');
  return text;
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

Json selectors_data(const Study& study) {
  Json data = Json::array();
  for (const Axis& selector : study.selectors) data.push_back(selector_data(selector));
  return data;
}

Json entry_data(const Study& study, const std::vector<Choice>& slot, const Candidate& candidate) {
  Json entry = candidate_data(study, candidate);
  Json& classes = entry["selectors"] = Json::array();
  for (std::size_t i = 0; i < slot.size(); ++i) classes.push_back(class_data(study.selectors[i], slot[i]));
  return entry;
}

Json template_data(const Study& study, const Evidence& evidence, std::vector<std::string>& warnings) {
  Json data = {{"study", study.name},
               {"includes", study.output.includes},
               {"variables", study.output.variables},
               {"default_entry", candidate_data(study, study.default_candidate())},
               {"selectors", selectors_data(study)},
               {"architectures", Json::array()}};
  Json targets = Json::array();
  std::map<std::string, Json> by_architecture;
  for (const TargetEntries& section : evidence.targets) {
    by_architecture[section.target.architecture].push_back(targets.emplace_back(target_data(study, section, warnings)));
  }
  data["targets"] = fallback_last(targets);
  for (const auto& [name, models] : by_architecture)
    data["architectures"].push_back({{"name", name}, {"targets", fallback_last(models)}});
  return data;
}

}  // namespace shardtune
