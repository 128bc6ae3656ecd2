#include "core/study_file.hpp"

#include <algorithm>
#include <set>

#include "core/json.hpp"
#include "core/type_class.hpp"

namespace shardtune {
namespace {

Choice type_from_json(const Json& json) {
  Choice type = standard_type(json.at("value"));
  type.exact = json.value("exact", false);
  type.floating = json.value("floating", type.floating);
  if (json.contains("size")) {
    type.size = json.at("size");
    type.above = json.value("above", type.size / 2);
  }
  return type;
}

Axis axis_from_json(const Json& json) {
  Axis axis;
  axis.name = json.at("name");
  const std::string kind = json.value("kind", "values");
  axis.kind = kind == "types" ? Axis::Kind::types : kind == "sizes" ? Axis::Kind::sizes : Axis::Kind::values;
  if (json.contains("range")) {
    const auto [first, last, step] = json.at("range").get<std::array<std::int64_t, 3>>();
    for (std::int64_t value = first; value <= last; value += step) axis.choices.push_back({value});
    return axis;
  }
  for (const Json& choice : json.at("choices")) {
    axis.choices.push_back(axis.kind == Axis::Kind::values ? Choice{parse_value(choice.at("value"))}
                                                           : type_from_json(choice));
  }
  std::set<Value> seen;
  for (const Choice& choice : axis.choices) {
    if (!seen.insert(choice.value).second) fail("{} lists {} twice", axis.name, spell(choice.value));
  }
  return axis;
}

Parameter parameter_from_json(const Json& json) {
  Parameter parameter{axis_from_json(json), {}, json.value("when", "")};
  parameter.fallback = json.contains("default") ? parse_value(json.at("default")) : parameter.choices.at(0).value;
  parameter.at_run_time = json.value("at_run_time", false);
  return parameter;
}

Program program_from_json(const Json& json) {
  return {json.at("command"), json.at("environment"), json.at("cleared"), json.at("expected"),
          json.at("check"),   json.at("times_file"),  json.at("inputs"),  json.at("configs_directory")};
}

}  // namespace

Study study_from_json(const Json& json) {
  Study study;
  study.name = json.at("name");
  const Json none = Json::array();
  for (const Json& selector : json.value("selectors", none)) {
    require_disjoint_classes(study.selectors.emplace_back(axis_from_json(selector)));
  }
  for (const Json& parameter : json.at("parameters")) study.parameters.push_back(parameter_from_json(parameter));
  for (const Json& workload : json.value("workloads", none)) {
    study.workloads.push_back({workload.at("name"), workload.at("arguments"), workload.value("weight", 1.0)});
  }
  if (study.workloads.empty()) study.workloads.push_back({"default", {}});
  if (std::ranges::none_of(study.workloads, [](const Workload& workload) { return workload.weight > 0; })) {
    fail("every workload has WEIGHT 0, so nothing would be scored");
  }
  study.constraints = json.value("constraints", study.constraints);
  study.starts = json.value("starts", study.starts);
  study.benchmark = json.value("benchmark", "");
  study.config = json.value("config", "");
  study.default_config = json.value("default_config", "");
  study.after = json.value("after", "");
  study.cost = json.value("cost", study.cost);
  study.timeout_seconds = json.value("timeout", study.timeout_seconds);
  if (study.cost <= 0 || study.timeout_seconds <= 0) fail("COST and TIMEOUT must be more than 0");
  if (json.contains("min_gain")) study.min_gain = json.at("min_gain").get<double>() / 100;
  if (json.contains("max_loss")) study.max_loss = json.at("max_loss").get<double>() / 100;
  study.output.file = json.value("output", study.name + ".hpp");
  study.output.template_file = json.value("template", "header.hpp.inja");
  study.output.includes = json.value("includes", study.output.includes);
  study.output.variables = json.value("variables", study.output.variables);
  study.output.format = json.value("format", study.output.format);
  study.output.kernel = json.value("kernel", study.name);
  study.output.pattern_file = json.value("pattern", "");
  if (json.contains("program")) study.program = program_from_json(json.at("program"));
  return study;
}

Study read_study(const Path& path) { return read_json_file(path, study_from_json); }

}  // namespace shardtune
