#include "generator/tuned_files.hpp"

#include <algorithm>

#include "core/tuned_file.hpp"
#include "generator/own_output.hpp"
#include "generator/template_data.hpp"

namespace shardtune {
namespace {

using TunedEntries = std::map<Path, std::vector<TunedEntry>>;

// Takes the entries that a header would have, so that both kinds of output leave out the same ones.
void add_tuned_entries(TunedEntries& by_file, const Study& study, const Evidence& evidence,
                       std::vector<std::string>& warnings) {
  const Json data = template_data(study, evidence, warnings);
  for (const Json& target : data.at("targets")) {
    for (const Json& entry : target.at("entries")) {
      Assignment slot;
      for (const Json& selector : entry.at("selectors")) slot[selector.at("name")] = parse_value(selector.at("value"));
      const auto section = std::ranges::find(evidence.targets, target.at("macro").get<std::string>(),
                                             [](const TargetEntries& known) { return known.target.macro(); });
      by_file[tuned_file_name(study, section->target, slot)].push_back(
          {&study, slot, entry.at("values").get<Candidate>(), entry.at("provenance")});
    }
  }
}

}  // namespace

std::map<Path, std::string> tuned_files(const Plan& plan, const std::map<const Study*, Evidence>& updated,
                                        std::vector<std::string>& warnings) {
  TunedEntries by_file;
  for (const PlannedStudy& planned : plan.studies) {
    const Study& study = planned.study;
    if (study.output.is_header()) continue;
    const auto found = updated.find(&study);
    add_tuned_entries(by_file, study,
                      found != updated.end() ? found->second : read_evidence(plan.configs_directory, study), warnings);
  }
  std::map<Path, std::string> files;
  for (const auto& [name, entries] : by_file) {
    // JSON files are merged into, and lose nothing.
    if (const Study& study = *entries.at(0).study; !study.output.is_json()) {
      own_output(plan.configs_directory, study);
    }
    files[plan.configs_directory / name] = tuned_file_text(plan.configs_directory / name, entries);
  }
  return files;
}

}  // namespace shardtune
