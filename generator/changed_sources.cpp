#include "generator/changed_sources.hpp"

#include <fmt/ranges.h>

#include "core/digest.hpp"
#include "core/recipe.hpp"
#include "core/text.hpp"

namespace shardtune {
namespace {

bool differs_only_by_crlf(const Path& file, const std::string& measured) {
  // A program's INPUTS may be too large to read whole.
  constexpr std::uintmax_t largest_text = std::uintmax_t{1} << 26;
  return std::filesystem::file_size(file) <= largest_text &&
         digest(without_carriage_returns(read_file(file))) == measured;
}

}  // namespace

const std::optional<std::string>& ChangedSources::libraries_of(const Toolchain& toolchain) {
  const auto [found, is_new] = libraries_.try_emplace(&toolchain);
  if (is_new && std::filesystem::exists(toolchain.directory / "recipe.json")) {
    Recipe recipe = read_recipe(toolchain);
    for (auto& [file, content] : recipe.inputs) content = file_digest(file);
    found->second = sources_of(plan_, recipe).libraries;
  }
  return found->second;
}

std::vector<std::string> ChangedSources::since(const PlannedStudy& study, const Target& target,
                                               const Sources& measured) {
  std::vector<std::string> changed;
  for (const auto& [name, content] : measured.files) {
    const Path file = plan_.source_directory / name;
    if (!std::filesystem::is_regular_file(file)) {
      changed.push_back(name + " (gone)");
    } else if (file_digest(file) != content && !differs_only_by_crlf(file, content)) {
      changed.push_back(name);
    }
  }
  const auto& toolchain = study.toolchain;
  if (!measured.libraries.empty() && toolchain &&
      (toolchain->on_host() || toolchain->architecture == target.architecture) &&
      libraries_of(*toolchain).value_or(measured.libraries) != measured.libraries) {
    changed.emplace_back("headers from outside the project");
  }
  return changed;
}

std::vector<std::string> entries_on_changed_sources(const Plan& plan) {
  ChangedSources changes(plan);
  std::vector<std::string> lines;
  for (const PlannedStudy& planned : plan.studies) {
    const Study& study = planned.study;
    for (const auto& [target, entries] : read_evidence(plan.configs_directory, study).targets) {
      std::map<std::vector<std::string>, std::vector<std::string>> slots_by_change;
      for (const auto& [slot, verdict] : entries) {
        const std::vector<std::string> changed = changes.since(planned, target, verdict.sources);
        if (!changed.empty()) slots_by_change[changed].push_back(short_slot_name(study.name, slot));
      }
      for (const auto& [changed, slots] : slots_by_change) {
        const std::string which = slots.size() == entries.size() ? "all" : fmt::to_string(fmt::join(slots, "; "));
        lines.push_back(
            fmt::format("{} on {}: {} of {} entries ({}) were measured on sources that have since changed: {}",
                        study.name, target.describe(), slots.size(), entries.size(), which, fmt::join(changed, ", ")));
      }
    }
  }
  return lines;
}

}  // namespace shardtune
