#include "generator/tuned_files.hpp"

#include "core/tuned_file.hpp"
#include "generator/entries.hpp"
#include "generator/own_output.hpp"

namespace shardtune {

std::map<Path, std::string> tuned_files(const Plan& plan, const std::map<const Study*, Evidence>& updated,
                                        std::vector<std::string>& warnings) {
  std::map<Path, std::vector<TunedEntry>> by_file;
  for (const PlannedStudy& planned : plan.studies) {
    const Study& study = planned.study;
    if (study.output.is_header()) continue;
    const auto found = updated.find(&study);
    const Evidence evidence = found != updated.end() ? found->second : read_evidence(plan.configs_directory, study);
    for (const TargetEntries& section : evidence.targets) {
      for (const OutputEntry& entry : output_entries(study, section, warnings)) {
        const Assignment slot = study.slot_of(entry.slot);
        by_file[tuned_file_name(study, section.target, slot)].push_back({&study, slot, entry.winner, entry.provenance});
      }
    }
  }
  std::map<Path, std::string> files;
  for (const auto& [name, entries] : by_file) {
    const Study& study = *entries.at(0).study;
    // JSON files are merged into, and lose nothing.
    const Path path =
        study.output.is_json() ? plan.configs_directory / name : own_output(plan.configs_directory, study, name);
    files[path] = tuned_file_text(path, entries);
  }
  return files;
}

}  // namespace shardtune
