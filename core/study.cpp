#include "core/study.hpp"

#include <algorithm>

#include "core/json.hpp"

namespace shardtune {
namespace {

// A stored integer may lie outside today's list, as when a range was narrowed after tuning.
bool admits(const Parameter& parameter, const Value& value) {
  if (value == parameter.fallback || parameter.find(value) != nullptr) return true;
  const auto* number = std::get_if<std::int64_t>(&value);
  return number != nullptr && std::ranges::any_of(parameter.choices, [&](const Choice& choice) {
           const auto* listed = std::get_if<std::int64_t>(&choice.value);
           return listed != nullptr && (*number > 0 || *listed <= *number);
         });
}

template <class Kind, class Admits>
std::optional<std::string> objection(const std::vector<Kind>& axes, const Assignment& values, Admits admitted) {
  for (const Kind& axis : axes) {
    const auto found = values.find(axis.name);
    if (found == values.end()) return fmt::format("{} has no value", axis.name);
    if (!admitted(axis, found->second))
      return fmt::format("{} is not a value of {}", json_text(found->second), axis.name);
  }
  for (const auto& [name, value] : values) {
    if (std::ranges::find(axes, name, &Axis::name) == axes.end())
      return fmt::format("the study has no {}", json_text(name));
  }
  return std::nullopt;
}

}  // namespace

const Choice* Axis::find(const Value& value) const {
  const auto found = std::ranges::find(choices, value, &Choice::value);
  return found == choices.end() ? nullptr : &*found;
}

Value Axis::value_named(const std::string& text) const {
  Value value = parse_value(text);
  const auto ends_so = [&](const Choice& choice) { return spell(choice.value).ends_with("::" + text); };
  const auto found = std::ranges::find_if(choices, ends_so);
  return find(value) == nullptr && found != choices.end() ? found->value : value;
}

std::vector<std::vector<Choice>> combinations(const std::vector<std::vector<Choice>>& lists) {
  std::vector<std::vector<Choice>> all(1);
  for (const std::vector<Choice>& list : lists) {
    std::vector<std::vector<Choice>> longer;
    for (const std::vector<Choice>& start : all) {
      for (const Choice& choice : list) longer.emplace_back(start).push_back(choice);
    }
    all = std::move(longer);
  }
  return all;
}

Json Parameter::typed(const Value& value) const {
  const auto all_are = [&](auto is_of_type) {
    return is_of_type(fallback) && std::ranges::all_of(choices, is_of_type, &Choice::value);
  };
  if (all_are([](const Value& one) { return std::holds_alternative<bool>(one); })) return value;
  if (!all_are([](const Value& one) { return std::holds_alternative<std::int64_t>(one) || decimal_in(one); })) {
    return spell(value);
  }
  const std::optional<double> decimal = decimal_in(value);
  return decimal ? Json(*decimal) : Json(value);
}

std::string Parameter::code_of(const Value& value) const {
  return at_run_time ? json_text(typed(value)) : spell(value);
}

Candidate Study::default_candidate() const { return default_config.empty() ? with_defaults({}) : Candidate(); }

Candidate Study::with_defaults(Candidate candidate) const {
  for (const Parameter& parameter : parameters) candidate.emplace(parameter.name, parameter.fallback);
  return candidate;
}

Assignment Study::slot_of(const std::vector<Choice>& choices) const {
  Assignment slot;
  for (std::size_t i = 0; i < choices.size(); ++i) slot[selectors[i].name] = choices[i].value;
  return slot;
}

std::optional<std::string> Study::objection_to_slot(const Assignment& slot) const {
  return objection(selectors, slot, [](const Axis& axis, const Value& value) { return axis.find(value) != nullptr; });
}

std::optional<std::string> Study::objection_to(const Candidate& candidate) const {
  if (candidate.empty() && !default_config.empty()) return std::nullopt;
  return objection(parameters, candidate, admits);
}

std::string Study::config_of(const Assignment& slot, const Candidate& candidate) const {
  return substitute(substitute(candidate.empty() ? default_config : config, candidate), slot);
}

std::string Study::benchmark_of(const Assignment& slot, const Candidate& candidate) const {
  return substitute(substitute(substitute(benchmark, {{"config", config_of(slot, candidate)}}), candidate), slot);
}

}  // namespace shardtune
