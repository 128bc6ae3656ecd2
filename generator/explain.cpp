#include "generator/explain.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "core/json.hpp"
#include "generator/changed_sources.hpp"
#include "generator/render.hpp"
#include "generator/slot_lookup.hpp"
#include "generator/template_data.hpp"

namespace shardtune {
namespace {

const PlannedStudy& study_named(const Plan& plan, const std::string& name) {
  std::vector<std::string> names;
  for (const PlannedStudy& planned : plan.studies) {
    if (planned.study.name == name) return planned;
    names.push_back(planned.study.name);
  }
  fail("there is no study {}; the project has {}", json_text(name), fmt::join(names, ", "));
}

// Whether each word of `part` is one of `whole`, compared as in their macros.
bool has_words(const Target& whole, const Target& part) {
  const std::string known = "_" + whole.macro() + "_";
  std::istringstream words(part.macro());
  for (std::string word; std::getline(words, word, '_');) {
    if (known.find("_" + word + "_") == std::string::npos) return false;
  }
  return true;
}

// Presets write sm90 for sm_90.
std::string with_architecture_spelt_out(std::string wanted, const Evidence& evidence) {
  for (const TargetEntries& section : evidence.targets) {
    std::string compact = section.target.architecture;
    std::erase(compact, '_');
    if (const std::size_t at = wanted.find(compact); at != std::string::npos)
      wanted.replace(at, compact.size(), section.target.architecture);
  }
  return wanted;
}

// A template that reads `architectures` keeps them apart. One that does not treats all targets alike.
bool keeps_architectures_apart(const Study& study, const Evidence& evidence) {
  std::vector<std::string> warnings;
  Json data = template_data(study, evidence, warnings);
  const std::string whole = render(study.output.template_file, data);
  data["architectures"] = Json::array();
  return render(study.output.template_file, data) != whole;
}

// Whose entries a target gets.
struct Supplier {
  std::string target;
  const TargetEntries* section = nullptr;
  Explanation::Origin origin = Explanation::Origin::standard;
  std::string reason;
  std::string macro;
};

std::vector<Supplier> suppliers_of(const Study& study, const Evidence& evidence, const std::string& wanted) {
  using enum Explanation::Origin;
  if (evidence.targets.empty())
    return {{wanted.empty() ? "any target" : wanted, nullptr, standard, "the study has not been tuned"}};
  const bool is_header = study.output.is_header();
  const bool apart = is_header && keeps_architectures_apart(study, evidence);
  // A header falls back on the target that was tuned first. Other outputs have a file for each target.
  const auto fallback_for = [&](const Target& target) -> const TargetEntries* {
    const auto first = std::ranges::find_if(evidence.targets, [&](const TargetEntries& section) {
      return !apart || has_words(target, {section.target.architecture, ""});
    });
    return is_header && first != evidence.targets.end() ? &*first : nullptr;
  };

  std::vector<Supplier> suppliers;
  std::vector<std::string> tuned;
  for (const TargetEntries& section : evidence.targets) {
    const std::string& name = tuned.emplace_back(section.target.describe());
    if (!has_words(section.target, {"", wanted})) continue;
    const bool needs_macro = is_header && fallback_for(section.target) != &section;
    suppliers.push_back({name, &section, measured, "on this target", needs_macro ? section.target.macro() : ""});
  }
  if (!suppliers.empty()) return suppliers;
  if (const TargetEntries* lender = fallback_for({"", wanted})) {
    return {{wanted, lender, borrowed,
             fmt::format("from {}, the first target {}that was tuned", lender->target.describe(),
                         apart ? "of this architecture " : "")}};
  }
  return {{wanted, nullptr, standard,
           fmt::format("the study was tuned only on {}{}", fmt::join(tuned, ", "),
                       apart ? "; another model borrows from these if you also name its architecture" : "")}};
}

}  // namespace

std::vector<Explanation> explain(const Plan& plan, const Question& question) {
  const PlannedStudy& planned = study_named(plan, question.study);
  const Study& study = planned.study;
  const std::vector<SlotLookup> lookups = look_up_slots(study, question.selectors);
  const Evidence evidence = read_evidence(plan.configs_directory, study);
  ChangedSources changes(plan);
  std::vector<Explanation> explanations;
  for (const Supplier& supplier :
       suppliers_of(study, evidence, with_architecture_spelt_out(question.target, evidence))) {
    for (const auto& [asked, slot, miss] : lookups) {
      Explanation& told = explanations.emplace_back();
      told.asked = slot_name(study.name, asked) + " on " + supplier.target;
      told.values = study.default_candidate();
      if (supplier.section == nullptr || !miss.empty()) {
        told.reason = miss.empty() ? supplier.reason : miss;
      } else if (const Verdict* entry = evidence.entry(study, supplier.section->target, slot)) {
        told = {
            told.asked,
            supplier.origin,
            supplier.reason + (slot == asked ? "" : fmt::format(", with {} standing for its class", describe(slot))),
            entry->winner,
            "",
            slot,
            *entry,
            evidence_path(plan.configs_directory, study),
            supplier.macro,
            changes.since(planned, supplier.section->target, entry->sources)};
      } else {
        told.reason = fmt::format(supplier.section->entries.contains(slot)
                                      ? fmt::runtime("the entry of {} has values that the study no longer has")
                                      : fmt::runtime("{} has no entry for this slot"),
                                  supplier.section->target.describe());
      }
      told.config = study.config_of(asked, told.values);
    }
  }
  return explanations;
}

}  // namespace shardtune
