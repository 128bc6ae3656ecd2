#include "core/evidence.hpp"

#include <algorithm>
#include <utility>

#include "core/digest.hpp"
#include "core/json.hpp"

namespace shardtune {
namespace {

constexpr std::string_view evidence_format = "shardtune-evidence";
constexpr int evidence_version = 1;

// Two spellings of a model that differ only in case or spacing are one target, as they share a macro.
template <class Targets>
auto find_target(Targets& targets, const Target& target) {
  return std::ranges::find(targets, target.macro(), [](const TargetEntries& known) { return known.target.macro(); });
}

Verdict verdict_from_entry(Json entry, const Json& section) try {
  if (entry.contains("sources")) entry["sources"] = section.at("sources").at(entry.at("sources").get<std::string>());
  return entry.get<Verdict>();
} catch (const Json::exception& error) {
  fail("the entry for {}: {}", json_text(entry.at("slot")), describe(error));
}

Evidence evidence_from_json(const Json& json, const Study& study) {
  require_format(json, evidence_format, evidence_version);
  if (json.at("study") != study.name) fail("holds the evidence of another study than {}", study.name);
  Evidence evidence;
  for (const Json& section : json.at("targets")) {
    const auto target = section.get<Target>();
    if (find_target(evidence.targets, target) != evidence.targets.end()) fail("lists {} twice", target.describe());
    auto& entries = evidence.targets.emplace_back(TargetEntries{target, {}}).entries;
    for (const Json& entry : section.at("entries")) {
      const auto slot = entry.at("slot").get<Assignment>();
      if (!entries.emplace(slot, verdict_from_entry(entry, section)).second) {
        fail("has two entries for {} on {}; remove one", json_text(slot), target.describe());
      }
    }
  }
  return evidence;
}

}  // namespace

const Verdict* Evidence::entry(const Study& study, const Target& target, const Assignment& slot) const {
  const auto section = find_target(targets, target);
  if (section == targets.end()) return nullptr;
  const auto found = section->entries.find(slot);
  return found == section->entries.end() || study.objection_to(found->second.winner) ? nullptr : &found->second;
}

Candidate Evidence::incumbent(const Study& study, const Target& target, const Assignment& slot) const {
  const Verdict* found = entry(study, target, slot);
  return found != nullptr ? found->winner : study.default_candidate();
}

void Evidence::set_entry(const Target& target, const Assignment& slot, Verdict verdict) {
  auto section = find_target(targets, target);
  if (section == targets.end()) section = targets.insert(section, {target, {}});
  section->entries[slot] = std::move(verdict);
}

Path evidence_path(const Path& configs_directory, const Study& study) {
  return configs_directory / (study.name + ".json");
}

Evidence read_evidence(const Path& configs_directory, const Study& study) {
  const Path path = evidence_path(configs_directory, study);
  if (!std::filesystem::exists(path)) return {};
  return read_json_file(path, [&](const Json& json) { return evidence_from_json(json, study); });
}

std::map<const Study*, Evidence> read_evidence(const Plan& plan) {
  std::map<const Study*, Evidence> evidence;
  for (const auto& [study, toolchain] : plan.studies) {
    if (toolchain) evidence[&study] = read_evidence(plan.configs_directory, study);
  }
  return evidence;
}

std::string evidence_text(const Study& study, const Evidence& evidence) {
  Json targets = Json::array();
  for (const auto& [target, entries] : evidence.targets) {
    Json& section = targets.emplace_back(target);
    Json& listed = section["entries"] = Json::array();
    for (const auto& [slot, verdict] : entries) {
      Json& entry = listed.emplace_back(verdict);
      entry["slot"] = slot;
      // Entries share their sources, which are therefore listed once, under a name.
      const std::string name = digest(json_text(verdict.sources));
      section["sources"][name] = std::exchange(entry["sources"], name);
    }
  }
  return json_text(
             {{"format", evidence_format}, {"version", evidence_version}, {"study", study.name}, {"targets", targets}},
             2) +
         "\n";
}

}  // namespace shardtune
