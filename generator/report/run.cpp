#include "generator/report/run.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/json.hpp"
#include "core/shard_tally.hpp"
#include "generator/changed_sources.hpp"
#include "generator/collect.hpp"

namespace shardtune {
namespace {

void require_fit(const Path& path, const SlotResult& slot, const Outline& outline) {
  const auto fits = [&](const Trial& trial) {
    return trial.candidate.empty() || std::ranges::all_of(outline.parameters, [&](const Outline::Range& range) {
             return trial.candidate.contains(range.name);
           });
  };
  if (outline.weights.size() != slot.workloads.size() || !std::ranges::all_of(slot.trials, fits)) {
    fail("{}: the results of {} do not have the workloads and parameters that the file lists for it", path.string(),
         json_text(slot.study));
  }
}

class RunReader {
 public:
  void add(const Path& path, ShardFile file) {
    run_.shards.push_back({path.filename().string(), file.seconds});
    shards_.add(file);
    for (SlotResult& slot : file.slots) {
      const Outline& outline = file.studies[slot.study];
      const auto [other, is_new] = origins_.try_emplace({slot.study, slot.target, slot.slot}, path);
      if (!is_new) {
        fail("{} and {} both have a result for {} on {}; give the files of one run", other->second.string(),
             path.string(), slot_name(slot.study, slot.slot), slot.target.describe());
      }
      StudyResults& study =
          studies_.try_emplace({slot.study, slot.target}, StudyResults{slot.study, slot.target, outline}).first->second;
      require_fit(path, slot, study.outline);
      study.slots.push_back(std::move(slot));
    }
  }

  [[nodiscard]] std::vector<std::string> missing_shards() const { return shards_.gaps(); }

  TuningRun finish(std::vector<std::string> gaps) {
    for (auto& [name, study] : studies_) {
      std::ranges::sort(study.slots, {}, &SlotResult::slot);
      run_.studies.push_back(std::move(study));
    }
    run_.gaps = std::move(gaps);
    return std::move(run_);
  }

 private:
  TuningRun run_;
  std::map<std::pair<std::string, Target>, StudyResults> studies_;
  std::map<std::tuple<std::string, Target, Assignment>, Path> origins_;
  ShardTally shards_;
};

std::vector<std::string> publishing_gaps(const Plan& plan) try {
  return collect_results(plan, read_evidence(plan)).gaps;
} catch (const Error& error) {
  // Results that cannot be published are still worth a look.
  return {error.what()};
}

// The build tree knows of an edit only after the next build.
std::vector<std::string> results_on_changed_sources(const Plan& plan, const TuningRun& run) {
  ChangedSources changes(plan);
  std::vector<std::string> lines;
  for (const StudyResults& study : run.studies) {
    const PlannedStudy* planned = plan.find(study.name);
    if (planned == nullptr) continue;
    std::set<std::string> changed;
    for (const Verdict* verdict : verdicts_of(study)) {
      for (const std::string& file : changes.since(*planned, study.target, verdict->sources)) changed.insert(file);
    }
    if (!changed.empty())
      lines.push_back(
          fmt::format("{} was measured on sources that have since changed: {}", study.name, fmt::join(changed, ", ")));
  }
  return lines;
}

}  // namespace

TuningRun read_run(const Plan& plan) {
  RunReader reader;
  bool any = false;
  for (int shard = 0; shard < plan.shards; ++shard) {
    const Path path = shard_file_path(plan, shard);
    if (!std::filesystem::exists(path)) continue;
    ShardFile file = read_shard_file_with_trials(path);
    // Left by a run with another number of shards, its slots may be in this run's files too.
    if (file.shards != plan.shards) continue;
    reader.add(path, std::move(file));
    any = true;
  }
  if (!any) fail("{} has no results of this build tree yet; run ctest first", plan.results_directory.string());
  TuningRun run = reader.finish(publishing_gaps(plan));
  std::ranges::move(results_on_changed_sources(plan, run), std::back_inserter(run.gaps));
  return run;
}

TuningRun read_run(const std::vector<Path>& files_or_folders) {
  namespace fs = std::filesystem;
  std::set<Path> files;
  for (const Path& given : files_or_folders) {
    if (!fs::is_directory(given)) {
      files.insert(fs::weakly_canonical(given));
      continue;
    }
    bool any = false;
    for (const Path& file : fs::directory_iterator(given)) {
      if (file.extension() != ".json") continue;
      files.insert(fs::weakly_canonical(file));
      any = true;
    }
    if (!any) fail("{} has no result files; if it is a build tree, give it with -B", given.string());
  }
  RunReader reader;
  for (const Path& file : files) reader.add(file, read_shard_file_with_trials(file));
  return reader.finish(reader.missing_shards());
}

std::vector<const Verdict*> verdicts_of(const StudyResults& study) {
  std::vector<const Verdict*> verdicts;
  for (const SlotResult& slot : study.slots) {
    if (slot.verdict) verdicts.push_back(&*slot.verdict);
  }
  return verdicts;
}

std::vector<const Verdict*> verdicts_of(const TuningRun& run) {
  std::vector<const Verdict*> verdicts;
  for (const StudyResults& study : run.studies) std::ranges::copy(verdicts_of(study), std::back_inserter(verdicts));
  return verdicts;
}

}  // namespace shardtune
