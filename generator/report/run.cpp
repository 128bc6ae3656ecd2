#include "generator/report/run.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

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
  void add(const Path& path) {
    ShardFile file = read_shard_file_with_trials(path);
    run_.shards.push_back({path.filename().string(), file.seconds});
    std::set<std::string> names;
    for (const auto& [name, outline] : file.studies) names.insert(name);
    shards_seen_[{file.shards, names}].insert(file.shard);
    for (SlotResult& slot : file.slots) {
      const Outline& outline = file.studies[slot.study];
      const auto [other, is_new] = origins_.try_emplace({slot.study, slot.target, slot.slot}, path);
      if (!is_new) {
        fail("{} and {} both have a result for {} {} on {}; give the files of one run", other->second.string(),
             path.string(), slot.study, describe(slot.slot), slot.target.describe());
      }
      StudyResults& study =
          studies_.try_emplace({slot.study, slot.target}, StudyResults{slot.study, slot.target, outline}).first->second;
      require_fit(path, slot, study.outline);
      study.slots.push_back(std::move(slot));
    }
  }

  [[nodiscard]] std::vector<std::string> missing_shards() const {
    std::vector<std::string> gaps;
    for (const auto& [run, seen] : shards_seen_) {
      if (std::ssize(seen) < run.first)
        gaps.push_back(fmt::format("of {} shards, only these were given: {}", run.first, fmt::join(seen, ", ")));
    }
    return gaps;
  }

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
  std::map<std::pair<int, std::set<std::string>>, std::set<int>> shards_seen_;  // by shard count and studies
};

// A parameter whose WHEN is false rests at its default, whatever else is tried.
bool was_varied(const Outline::Range& range, const SlotResult& slot, const Candidate& winner) {
  return range.when.empty() || std::ranges::any_of(slot.trials, [&](const Trial& trial) {
           return !trial.candidate.empty() && std::ranges::all_of(trial.candidate, [&](const auto& setting) {
             const bool same = winner.contains(setting.first) && winner.at(setting.first) == setting.second;
             return setting.first == range.name ? !same : same || range.when.find(setting.first) == std::string::npos;
           });
         });
}

}  // namespace

TuningRun read_run(const Plan& plan) {
  RunReader reader;
  bool any = false;
  for (int shard = 0; shard < plan.shards; ++shard) {
    const Path path = shard_file_path(plan, shard);
    if (!std::filesystem::exists(path)) continue;
    // Left by a run with another number of shards, its slots may be in this run's files too.
    if (read_shard_file(path).shards != plan.shards) continue;
    reader.add(path);
    any = true;
  }
  if (!any) fail("{} has no results of this build tree yet; run ctest first", plan.results_directory.string());
  try {
    return reader.finish(collect_results(plan, read_evidence(plan)).gaps);
  } catch (const Error& error) {
    // Results that cannot be published are still worth a look.
    return reader.finish({error.what()});
  }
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
    if (!any) fail("{} has no result files", given.string());
  }
  RunReader reader;
  for (const Path& file : files) reader.add(file);
  return reader.finish(reader.missing_shards());
}

std::optional<MeanGain> mean_gain(const std::vector<const Verdict*>& verdicts, std::optional<double> Verdict::* gain) {
  double logarithms = 0;
  double squares = 0;
  int count = 0;
  for (const Verdict* verdict : verdicts) {
    const std::optional<double>& its_gain = verdict->*gain;
    if (!its_gain) continue;
    logarithms += std::log(*its_gain);
    squares += verdict->noise * verdict->noise;
    ++count;
  }
  if (count == 0) return std::nullopt;
  // Slots are measured apart, so their errors add in quadrature.
  return MeanGain{std::exp(logarithms / count), std::sqrt(squares) / count};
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

std::vector<Edge> edges_of(const Outline& outline, const SlotResult& slot) {
  std::vector<Edge> edges;
  if (!slot.verdict) return edges;
  const Candidate& winner = slot.verdict->winner;
  for (const Outline::Range& range : outline.parameters) {
    const auto is_integer = [](const Value& value) { return std::holds_alternative<std::int64_t>(value); };
    // Of two values, each is an edge.
    if (range.values.size() < 3 || !std::ranges::all_of(range.values, is_integer)) continue;
    const auto found = winner.find(range.name);
    if (found == winner.end() || !is_integer(found->second) || !was_varied(range, slot, winner)) continue;
    const auto value = std::get<std::int64_t>(found->second);
    const auto [lowest, highest] = std::ranges::minmax(range.values);
    // Counts and sizes have nothing below 0 or 1.
    if (found->second >= highest || (found->second <= lowest && value != 0 && value != 1))
      edges.push_back({range.name, value, found->second >= highest});
  }
  return edges;
}

}  // namespace shardtune
