#include "generator/import/measurements.hpp"

#include "core/json.hpp"
#include "generator/import/foreign_text.hpp"

namespace shardtune::importing {
namespace {

void note_source(std::map<std::string, Path>& sources, const std::string& what, const Path& path) {
  Path& known = sources.try_emplace(what, path).first->second;
  if (path.native() < known.native()) known = path;
}

std::string take_field(Fields& fields, const char* name) {
  const auto field = fields.extract(name);
  return field ? field.mapped() : "";
}

Target target_of(const ResultFile& file) {
  if (file.architecture.empty()) {
    fail("names no architecture: its context has neither hdp_gcn_arch_name nor general.gpu.arch");
  }
  return Json{{"architecture", file.architecture}, {"model", file.model.empty() ? "unnamed" : file.model}}
      .get<Target>();
}

std::string unknown_algorithm(const std::string& id) {
  return fmt::format("{} is not an algorithm with a config header", in_quotes(id));
}

}  // namespace

struct Measurements::Subject {
  const LibraryStudy* study = nullptr;
  Group* group = nullptr;
  const std::string* workload = nullptr;
  std::string unused_cause;
};

struct Measurements::Config {
  const LibraryStudy* read_for = nullptr;
  const Candidate* candidate = nullptr;
  bool valid = false;
};

Measurements::Measurements(const std::vector<LibraryStudy>& studies, Remarks& remarks) : remarks_(remarks) {
  for (const LibraryStudy& study : studies) {
    studies_[study.name] = &study;
    for (const std::string& id : study.words("result_ids")) studies_[id] = &study;
  }
}

// Google Benchmark names have the id in three parts. primbench's algo may hold any of them already.
const LibraryStudy* Measurements::study_named(Fields& subject, std::string& unused_cause) const {
  const std::string level = take_field(subject, "lvl");
  const std::string part = take_field(subject, "subalgo");
  std::string id = take_field(subject, "algo");
  if (!level.empty() && !id.starts_with(level + "_")) id = level + "_" + id;
  if (!part.empty() && !id.ends_with("_" + part)) id += "_" + part;
  if (studies_.contains(id)) return studies_.at(id);
  unused_cause = unknown_algorithm(id);
  return nullptr;
}

Group& Measurements::group(const LibraryStudy& study, const Target& target, const std::vector<std::string>& values,
                           const Path& path) {
  ArchitectureResults& results = results_[&study][target.architecture];
  note_source(results.models, target.model, path);
  return results.groups[values];
}

Measurements::Subject Measurements::read_subject(const Path& path, const ResultFile& file, Fields fields) {
  Subject subject;
  subject.study = study_named(fields, subject.unused_cause);
  if (subject.study == nullptr) return subject;
  const Target target = target_of(file);
  try {
    subject.group = &group(*subject.study, target, subject.study->take_selector_values(fields), path);
  } catch (const Error& error) {
    remarks_.gaps.insert(fmt::format("{}: in a row of {}, {}", path.string(), subject.study->name, error.what()));
    return subject;
  }
  note_source(subject.group->sizes, file.size, path);
  if (!file.compiler.empty()) subject.group->compilers.insert(file.compiler);
  // A figure in a name is no measurement, and no workload either.
  fields.erase("items_per_second");
  subject.workload = &*workloads_.insert(json_text(fields)).first;
  return subject;
}

Measurements::Config Measurements::read_config(const Path& path, const LibraryStudy& study, const Fields& fields) try {
  std::optional<Candidate> candidate = study.candidate_from(fields);
  return {&study, candidate ? &*candidates_.insert(std::move(*candidate)).first : nullptr, true};
} catch (const Error& error) {
  remarks_.gaps.insert(fmt::format("{}: in a row of {}, {}", path.string(), study.name, error.what()));
  return {&study};
}

void Measurements::add(const Path& path, const ResultFile& file) {
  const std::size_t rows = file.rows.size() + file.unnamed_rows;
  if (file.cut_off) {
    remarks_.gaps.insert(
        fmt::format("{}: is {}truncated after {} complete rows", path.string(), rows == 0 ? "empty or " : "", rows));
  } else if (rows == 0) {
    remarks_.warnings.insert(path.string() + ": has no rows");
  }
  if (file.unnamed_rows > 0) {
    const std::string cause = fmt::format(
        "{}: {} of {} rows have names that are not JSON, such as {}; they are not rocPRIM's, or were run without "
        "--name_format json",
        path.string(), file.unnamed_rows, rows, in_quotes(file.first_unnamed));
    (file.rows.empty() ? remarks_.gaps : remarks_.warnings).insert(cause);
  }

  std::vector<std::optional<Subject>> subjects(file.subjects.size());
  std::vector<Config> configs(file.configs.size());
  for (const Row& row : file.rows) {
    std::optional<Subject>& subject = subjects[row.subject];
    if (!subject) subject = read_subject(path, file, file.subjects[row.subject]);
    if (subject->study == nullptr) ++remarks_.unused_rows[subject->unused_cause];
    if (subject->group == nullptr) continue;
    Config& config = configs[row.config];
    if (config.read_for != subject->study) config = read_config(path, *subject->study, file.configs[row.config]);
    if (config.valid) subject->group->samples.push_back({config.candidate, subject->workload, row.reading});
  }
}

void Measurements::add(const Path& path, const ShardFile& file) {
  shards_.add(file);
  for (const SlotResult& result : file.slots) {
    if (!studies_.contains(result.study)) {
      ++remarks_.unused_rows[unknown_algorithm(result.study)];
      continue;
    }
    const LibraryStudy& study = *studies_.at(result.study);
    try {
      if (!result.verdict) fail("it failed: {}", in_quotes(result.error));
      if (const auto objection = study.objection_to(result.verdict->winner)) fail("{}", *objection);
      Fields fields;
      for (const auto& [name, value] : result.slot) fields[name] = spell(value);
      group(study, result.target, study.take_selector_values(fields), path).verdicts.push_back(*result.verdict);
    } catch (const Error& error) {
      remarks_.gaps.insert(
          fmt::format("{}: {} {}: {}", path.string(), study.name, json_text(result.slot), error.what()));
    }
  }
}

std::map<const LibraryStudy*, StudyResults> Measurements::take() {
  for (const std::string& gap : shards_.gaps()) remarks_.gaps.insert(gap);
  return std::move(results_);
}

}  // namespace shardtune::importing
