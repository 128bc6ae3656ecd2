#include "generator/import/import.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <mutex>
#include <thread>

#include "core/file_lock.hpp"
#include "core/parallel_for.hpp"
#include "core/text.hpp"
#include "generator/import/destination.hpp"
#include "generator/import/fallback.hpp"
#include "generator/import/foreign_text.hpp"

namespace shardtune::importing {
namespace {

// Each thread holds the rows of one file, so more of them would cost memory for little time.
std::size_t import_threads() { return std::min(std::thread::hardware_concurrency(), 8U); }

void read_files(std::vector<Path> files, Measurements& measurements) {
  std::ranges::sort(files);
  files.erase(std::unique(files.begin(), files.end()), files.end());
  std::mutex mutex;
  std::set<std::string> errors;
  parallel_for(files.size(), import_threads(), [&](std::size_t i) {
    std::string where = files[i].string() + ": ";
    const auto add = [&](const auto& file) {
      const std::scoped_lock lock(mutex);
      measurements.add(files[i], file);
    };
    try {
      const ResultFile file = read_result_file(files[i]);
      if (!file.is_shard_file) return add(file);
      where.clear();
      add(read_shard_file(files[i]));
    } catch (const Error& error) {
      const std::scoped_lock lock(mutex);
      errors.insert(where + error.what());
    }
  });
  if (!errors.empty())
    fail("nothing was written, as not every file can be used:{}", listed({errors.begin(), errors.end()}));
}

// Chooses and writes one study's winners.
class StudyImport {
 public:
  StudyImport(const LibraryStudy& study, const StudyResults& results) : study_(&study), results_(&results) {}

  void run(const Request& request) {
    const auto destination = (request.overlay ? overlay_header : library_header)(*study_, request.folder, remarks);
    const Selection selection(*study_, request.margins, remarks);
    for (const auto& [architecture, results] : *results_) {
      if (const std::string objection = destination->objection_to(architecture); !objection.empty()) {
        remarks.warnings.insert(fmt::format("the results for {} are not used: {}", architecture, objection));
      } else if (const auto& models = results.models; models.size() > 1) {
        remarks.gaps.insert(
            fmt::format("{} on {}: the results mix devices: {} in {}, and {} in {}; pass the files of one",
                        study_->name, architecture, in_quotes(models.begin()->first), models.begin()->second.string(),
                        in_quotes(models.rbegin()->first), models.rbegin()->second.string()));
      } else {
        choose({architecture, models.begin()->first}, results, *destination, selection);
      }
    }
    outcome = {study_->name, static_cast<int>(winners_.size()), destination->write(winners_, files)};
  }

  Remarks remarks;
  StudyOutcome outcome;
  std::map<Path, std::string> files;

 private:
  void choose(const Target& target, const ArchitectureResults& results, const Destination& destination,
              const Selection& selection) {
    std::set<std::vector<std::pair<Value, int>>> taken;
    std::set<const Group*> used;
    // A class's own type comes before a stand-in.
    for (const bool stand_ins : {false, true}) {
      for (const auto& [values, group] : results.groups) {
        if (used.contains(&group)) continue;
        const std::string where = fmt::format("{} on {} for {}", study_->name, target.architecture, named(values));
        for (const Classes& slot : study_->slots_measured_by(values, stand_ins)) {
          std::vector<std::pair<Value, int>> key;
          for (const Choice& choice : slot) key.emplace_back(choice.value, choice.size);
          if (!taken.insert(key).second) continue;
          used.insert(&group);
          try {
            const std::optional<Verdict> verdict = selection.choose(group, destination.entry(target, slot), where);
            if (verdict) add_winner({target, slot, *verdict}, where);
          } catch (const Error& error) {
            remarks.gaps.insert(where + ": " + error.what());
          }
        }
        if (stand_ins && !used.contains(&group)) {
          remarks.unused_rows[fmt::format("in {}, no type class is based on {}", study_->name, named(values))] +=
              group.samples.size() + group.verdicts.size();
        }
      }
    }
  }

  void add_winner(Winner winner, const std::string& where) {
    for (const Parameter& parameter : study_->parameters) {
      const auto value = winner.verdict.winner.find(parameter.name);
      if (value != winner.verdict.winner.end() &&
          value->second > std::ranges::max(parameter.choices, {}, &Choice::value).value) {
        remarks.warnings.insert(fmt::format("{}: the winner has {}={}, more than the study ever tries", where,
                                            parameter.name, spell(value->second)));
      }
    }
    winners_.push_back(std::move(winner));
  }

  [[nodiscard]] std::string named(const std::vector<std::string>& values) const {
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (std::size_t i = 0; i < values.size(); ++i)
      parts.push_back(study_->selectors[i].name + "=" + in_quotes(values[i]));
    return fmt::format("{}", fmt::join(parts, " "));
  }

  const LibraryStudy* study_;
  const StudyResults* results_;
  std::vector<Winner> winners_;
};

// A mistyped path is more likely than a wish for several new levels of folders.
void require_folder(const Path& folder) {
  const Path whole = std::filesystem::absolute(folder / "").parent_path();
  if (!std::filesystem::is_directory(std::filesystem::exists(whole) ? whole : whole.parent_path())) {
    fail("the output directory {} is not a folder, and cannot be made in one that exists", folder.string());
  }
}

std::vector<std::string> warnings_of(const Remarks& remarks) {
  std::vector<std::string> warnings(remarks.gaps.begin(), remarks.gaps.end());
  warnings.insert(warnings.end(), remarks.warnings.begin(), remarks.warnings.end());
  for (const auto& [cause, rows] : remarks.unused_rows) {
    warnings.push_back(fmt::format("{} {} not used: {}", rows, rows == 1 ? "row is" : "rows are", cause));
  }
  return warnings;
}

}  // namespace

Imported import_results(const Request& request) {
  require_folder(request.folder);
  std::vector<LibraryStudy> studies = installed_studies();
  if (!request.fallback_file.empty()) apply_fallback_file(request.fallback_file, studies);
  Remarks remarks;
  Measurements measurements(studies, remarks);
  read_files(request.files, measurements);
  const auto results = measurements.take();

  const FolderLock lock(request.folder);
  std::vector<StudyImport> imports;
  imports.reserve(results.size());
  for (const auto& [study, its_results] : results) imports.emplace_back(*study, its_results);
  parallel_for(imports.size(), import_threads(), [&](std::size_t i) { imports[i].run(request); });

  Imported imported;
  std::map<Path, std::string> files;
  for (StudyImport& done : imports) {
    remarks.merge(std::move(done.remarks));
    files.merge(done.files);
    if (done.outcome.slots > 0) imported.studies.push_back(done.outcome);
  }
  imported.warnings = warnings_of(remarks);
  if (imported.studies.empty()) {
    fail("nothing was written, as no row gives a winner:{}", listed(imported.warnings));
  }
  if (!remarks.gaps.empty() && !request.partial) {
    fail("nothing was written; mend these, or pass --partial to use the rest:{}",
         listed({remarks.gaps.begin(), remarks.gaps.end()}));
  }
  replace_files(files);
  for (const auto& [path, text] : files) imported.written.push_back(path);
  return imported;
}

}  // namespace shardtune::importing
