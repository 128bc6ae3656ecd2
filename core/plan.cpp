#include "core/plan.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "core/study_file.hpp"

namespace shardtune {
namespace {

Toolchain toolchain_from_json(const Json& json) {
  return {json.at("directory").get<std::string>(),
          json.at("worker").get<std::string>(),
          json.at("compiler_id"),
          json.at("compiler_version"),
          json.at("architecture"),
          json.at("limits")};
}

PlannedStudy planned_study_from_json(const Json& json) {
  PlannedStudy planned{read_study(json.at("description").get<std::string>()), {}};
  if (json.contains("toolchain")) planned.toolchain = toolchain_from_json(json.at("toolchain"));
  return planned;
}

}  // namespace

const PlannedStudy* Plan::find(const std::string& study) const {
  const auto found =
      std::ranges::find_if(studies, [&](const PlannedStudy& planned) { return planned.study.name == study; });
  return found == studies.end() ? nullptr : &*found;
}

const PlannedStudy& Plan::leader_of(const Study& study) const {
  const PlannedStudy* found = find(study.after);
  if (found == nullptr) fail("study {}: AFTER names {}, and there is no such study", study.name, study.after);
  if (found->study.config.empty())
    fail("study {}: AFTER names {}, which needs a CONFIG for @after@ to stand for", study.name, study.after);
  return *found;
}

Path studies_directory(const Path& build_directory) { return build_directory / "shardtune-studies"; }

Plan read_plan(const Path& build_directory) {
  const Path path = studies_directory(build_directory) / "plan.json";
  if (!std::filesystem::exists(path))
    fail("{} is not a build tree with studies; configure it first", build_directory.string());
  Plan plan;
  const Json studies = read_json_file(path, [&](const Json& json) {
    plan.slots = json.at("slots");
    plan.shards = json.at("shards");
    take(json, "current_shard", plan.current_shard);
    plan.strategy = json.at("strategy");
    plan.budget = json.at("budget");
    plan.time_budget = json.at("time_budget");
    plan.seed = json.at("seed");
    plan.ctest = json.at("ctest").get<std::string>();
    plan.source_directory = json.at("source_directory").get<std::string>();
    plan.binary_directory = json.at("binary_directory").get<std::string>();
    plan.results_directory = json.at("results_directory").get<std::string>();
    plan.configs_directory = json.at("configs_directory").get<std::string>();
    return json.at("studies");
  });
  for (const Json& study : studies) plan.studies.push_back(planned_study_from_json(study));
  return plan;
}

}  // namespace shardtune
