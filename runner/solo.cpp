#include "runner/solo.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>

#include "core/evidence.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "runner/bench.hpp"
#include "runner/succession.hpp"
#include "runner/worker/messages.hpp"

namespace shardtune {
namespace {

constexpr int default_solo_trials = 10;

const PlannedStudy& tuned_study_named(const Plan& plan, const std::string& name) {
  std::vector<std::string> names;
  for (const PlannedStudy& planned : plan.studies) {
    if (!planned.toolchain) continue;
    if (planned.study.name == name) return planned;
    names.push_back(planned.study.name);
  }
  fail("this build tree does not tune {}; it tunes: {}", name, fmt::join(names, ", "));
}

std::string choices_text(const Axis& axis) {
  constexpr std::size_t most = 20;
  std::string text;
  for (std::size_t i = 0; i < std::min(most, axis.choices.size()); ++i)
    text += (i == 0 ? "" : ", ") + spell(axis.choices[i].value);
  return axis.choices.size() > most ? text + ", ..." : text;
}

using GivenValues = std::map<std::string, std::string>;

GivenValues given_values(const std::vector<std::string>& words) {
  GivenValues given;
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) fail("expected name=value, not {}", word);
    if (!given.emplace(word.substr(0, equals), word.substr(equals + 1)).second)
      fail("{} is given twice", word.substr(0, equals));
  }
  return given;
}

Assignment take_selectors(const Study& study, GivenValues& given) {
  Assignment slot;
  for (const Axis& selector : study.selectors) {
    const auto text = given.extract(selector.name);
    const Value value = text ? selector.value_named(text.mapped()) : selector.choices.at(0).value;
    if (selector.find(value) == nullptr || (!text && selector.choices.size() > 1)) {
      fail("study {}: give {}=<value>, one of: {}", study.name, selector.name, choices_text(selector));
    }
    slot[selector.name] = value;
  }
  return slot;
}

Candidate with_values(const Slot& slot, const Candidate& start, const GivenValues& given) {
  if (given.empty()) return start;
  const Study& study = *slot.study;
  Candidate candidate = study.with_defaults(start);
  for (const auto& [name, text] : given) {
    const auto parameter = std::ranges::find(study.parameters, name, &Axis::name);
    if (parameter == study.parameters.end()) fail("study {} has no selector or parameter {}", study.name, name);
    candidate[name] = parameter->value_named(text);
    if (const auto objection = study.objection_to(candidate))
      fail("{}; it has: {}", *objection, choices_text(*parameter));
  }
  if (!slot.space().allows(candidate)) fail("{}: the constraints rule out {}", slot.name(), describe(candidate));
  return candidate;
}

Workload chosen_workload(const Study& study, const SoloChoice& choice) {
  std::vector<std::string> names;
  for (Workload workload : study.workloads) {
    names.push_back(workload.name);
    if (choice.workload.empty() ? workload.weight == 0 : workload.name != choice.workload) continue;
    if (choice.size && workload.arguments.empty()) fail("study {} has no WORKLOAD with a size to replace", study.name);
    if (choice.size) workload.arguments[0] = *choice.size;
    return workload;
  }
  fail("study {} has no workload {}; it has: {}", study.name, choice.workload, fmt::join(names, ", "));
}

// The scratch folder stays until the next time, so that what the program wrote can be looked at.
Solo solo_program(const Slot& slot, const Target& target, const Candidate& candidate, const Workload& workload) {
  const Path folder = slot.toolchain->directory / "try";
  std::filesystem::remove_all(folder);
  const protocol::Launch launch =
      ProgramLaunch(slot, target, candidate, workload, {make_folder(folder / "scratch"), folder / "cache"}).launch({});
  return {"", {launch.directory, launch.arguments}, launch.surroundings};
}

Solo solo_benchmark(Modules& modules, const Slot& slot, const Candidate& candidate, const Workload& workload,
                    int trials) {
  modules.build({{&slot, {candidate}}}, 1);
  const Modules::Location location = modules.locate(slot, candidate);
  if (location.failure) fail("{} does not compile:\n{}", describe(candidate), location.failure->message);
  protocol::SampleRequest request = request_for(slot, candidate, location, workload);
  request.samples = trials;
  request.check = true;
  const std::string variable = std::string(protocol::request_variable) + "=";
  return {"", {"", {slot.toolchain->worker.string()}}, {{variable}, {variable + json_text(request)}}};
}

}  // namespace

Solo prepare_solo(const Plan& plan, const SoloChoice& choice) {
  const PlannedStudy& planned = tuned_study_named(plan, choice.study);
  const Study& study = planned.study;
  if (study.program && choice.trials) fail("study {} times a program, which runs once; leave out --trials", study.name);
  GivenValues given = given_values(choice.values);
  Slot slot{&study, &*planned.toolchain, take_selectors(study, given)};  // NOLINT(bugprone-unchecked-optional-access)
  const Workload workload = chosen_workload(study, choice);

  Modules modules(plan, choice.size ? Sizes::any : Sizes::declared);
  const Target target = Supervisor(*slot.toolchain).target();
  slot.after_config = Succession(plan, {}).await_leader(slot, target);
  const Candidate start = choice.from_default
                              ? study.default_candidate()
                              : read_evidence(plan.configs_directory, study).incumbent(study, target, slot.selectors);
  const Candidate candidate = with_values(slot, start, given);
  Solo solo = study.program
                  ? solo_program(slot, target, candidate, workload)
                  : solo_benchmark(modules, slot, candidate, workload, choice.trials.value_or(default_solo_trials));
  solo.description = fmt::format("{}: {}, workload {} [{}] on {}", slot.name(), describe(candidate), workload.name,
                                 fmt::join(workload.arguments, " "), target.describe());
  return solo;
}

std::string shell_line(const Solo& solo) {
  std::string line = "env";
  if (!solo.command.directory.empty()) line += " -C " + shell_word(solo.command.directory);
  for (char** inherited = environ; *inherited != nullptr; ++inherited) {
    const std::string variable = *inherited;
    if (solo.surroundings.removes(variable)) line += " -u " + shell_word(variable.substr(0, variable.find('=')));
  }
  for (const std::string& variable : solo.surroundings.variables) line += " " + shell_word(variable);
  for (const std::string& argument : solo.command.arguments) line += " " + shell_word(argument);
  return line;
}

}  // namespace shardtune
