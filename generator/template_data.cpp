#include "generator/template_data.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "core/type_class.hpp"
#include "generator/entries.hpp"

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
  Json entries = Json::array();
  for (const OutputEntry& entry : output_entries(study, section, warnings)) {
    entries.emplace_back(entry_data(study, entry.slot, entry.winner))
        .update({{"slot", short_slot_name(study.name, study.slot_of(entry.slot))}, {"provenance", entry.provenance}});
  }
  return {{"architecture", section.target.architecture},
          {"model", comment_text(section.target.model)},
          {"macro", section.target.macro()},
          {"entries", std::move(entries)}};
}

// A header tests the later targets' macros first, and falls back on the target that was tuned first.
Json fallback_last(Json targets) {
  if (!targets.empty()) std::rotate(targets.begin(), targets.begin() + 1, targets.end());
  return targets;
}

}  // namespace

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
