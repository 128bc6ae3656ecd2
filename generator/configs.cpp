#include "generator/configs.hpp"

#include <algorithm>
#include <set>

#include "core/file_lock.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "generator/changed_sources.hpp"
#include "generator/own_output.hpp"
#include "generator/render.hpp"
#include "generator/template_data.hpp"
#include "generator/tuned_files.hpp"

namespace shardtune {
namespace {

std::string header_text(const Study& study, const Evidence& evidence, std::vector<std::string>& warnings) {
  return render(study.output.template_file, template_data(study, evidence, warnings));
}

// An entry that has held its place on the same sources keeps its first evidence, so that retuning gives no diff.
void take_in(const Finding& finding, Evidence& evidence) {
  const Verdict* entry = evidence.entry(*finding.study, finding.target, finding.slot);
  if (entry == nullptr || entry->winner != finding.verdict.winner || entry->sources != finding.verdict.sources)
    evidence.set_entry(finding.target, finding.slot, finding.verdict);
}

bool holds_text(const Path& path, const std::string& text) {
  return std::filesystem::exists(path) && without_carriage_returns(read_file(path)) == without_carriage_returns(text);
}

std::vector<Path> write_changed(std::map<Path, std::string> files) {
  std::erase_if(files, [](const auto& file) { return holds_text(file.first, file.second); });
  replace_files(files);
  std::vector<Path> changed;
  changed.reserve(files.size());
  for (const auto& [path, content] : files) changed.push_back(path);
  return changed;
}

// Without the macro, a program would quietly get the entries of the target that was tuned first.
std::set<std::string> macros_needed(const Plan& plan, const std::vector<Finding>& findings,
                                    const std::map<Path, std::string>& files) {
  std::set<std::string> macros;
  for (const Finding& finding : findings) {
    const auto header = files.find(plan.configs_directory / finding.study->output.file);
    const std::string macro = finding.target.macro();
    if (header != files.end() && header->second.find("defined(" + macro + ")") != std::string::npos)
      macros.insert(macro);
  }
  return macros;
}

// Of every declared study, tuned by this build tree or not, that has evidence or a header.
std::map<Path, std::string> headers_from_evidence(const Plan& plan, std::vector<std::string>& warnings) {
  std::map<Path, std::string> headers = tuned_files(plan, {}, warnings);
  for (const auto& [study, toolchain] : plan.studies) {
    if (!study.output.is_header()) continue;
    const Evidence evidence = read_evidence(plan.configs_directory, study);
    const Path header = own_output(plan.configs_directory, study, study.output.file);
    if (!evidence.targets.empty() || std::filesystem::exists(header))
      headers[header] = header_text(study, evidence, warnings);
  }
  return headers;
}

}  // namespace

Regenerated regenerate_configs(const Plan& plan, bool finished_slots_only) {
  const FolderLock lock(plan.configs_directory);
  auto evidence = read_evidence(plan);
  Collected collected = collect_results(plan, evidence);
  if (!collected.gaps.empty() && !finished_slots_only) {
    fail("the results are incomplete, so nothing was written:{}", listed(collected.gaps));
  }

  Regenerated regenerated{std::move(collected.findings), {}, std::move(collected.gaps)};
  for (const Finding& finding : regenerated.findings) take_in(finding, evidence.at(finding.study));
  std::map<Path, std::string> files = tuned_files(plan, evidence, regenerated.warnings);
  for (const auto& [study, known] : evidence) {
    if (known.targets.empty()) continue;
    files[evidence_path(plan.configs_directory, *study)] = evidence_text(*study, known);
    if (study->output.is_header())
      files[own_output(plan.configs_directory, *study, study->output.file)] =
          header_text(*study, known, regenerated.warnings);
  }
  for (const std::string& macro : macros_needed(plan, regenerated.findings, files)) {
    regenerated.warnings.push_back(
        fmt::format("another target was tuned first; define {} to get these entries", macro));
  }
  regenerated.changed = write_changed(std::move(files));
  return regenerated;
}

Regenerated render_configs(const Plan& plan) {
  const FolderLock lock(plan.configs_directory);
  Regenerated rendered;
  rendered.changed = write_changed(headers_from_evidence(plan, rendered.warnings));
  return rendered;
}

std::vector<std::string> check_configs(const Plan& plan) {
  std::vector<std::string> warnings;
  std::vector<std::string> differing;
  for (const auto& [path, text] : headers_from_evidence(plan, warnings)) {
    if (!holds_text(path, text)) differing.push_back(path.string());
  }
  if (!differing.empty()) {
    differing.insert(differing.end(), warnings.begin(), warnings.end());
    fail("these headers differ from what their evidence renders; build the target render-configs:{}",
         listed(differing));
  }
  std::ranges::move(entries_on_changed_sources(plan), std::back_inserter(warnings));
  return warnings;
}

}  // namespace shardtune
