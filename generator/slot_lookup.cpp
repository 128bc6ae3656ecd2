#include "generator/slot_lookup.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "core/json.hpp"
#include "core/type_class.hpp"

namespace shardtune {
namespace {

Choice asked_type(const Axis& selector, std::string text) {
  if (const Choice* declared = selector.find(selector.value_named(text))) return *declared;
  constexpr std::string_view floating_mark = ":floating";
  const bool floating = text.ends_with(floating_mark);
  if (floating) text.resize(text.size() - floating_mark.size());
  Choice type = standard_type(text);
  if (const std::size_t colon = text.rfind(':'); colon != std::string::npos) {
    const char* const end = text.data() + text.size();
    if (int size = 0; std::from_chars(text.data() + colon + 1, end, size).ptr == end)
      type = {text.substr(0, colon), size, 0, floating};
  }
  if (type.size <= 0) {
    fail("{}: the size of {} is not known; give it as <type>:<bytes> or <type>:<bytes>:floating", selector.name,
         json_text(text));
  }
  return type;
}

std::map<std::string, std::string> by_selector(const Study& study, const std::vector<std::string>& arguments) {
  std::map<std::string, std::string> given;
  for (const std::string& argument : arguments) {
    const std::size_t equals = argument.find('=');
    const bool named = equals != std::string::npos;
    const auto selector = std::ranges::find_if(study.selectors, [&](const Axis& axis) {
      return !given.contains(axis.name) && (!named || axis.name == argument.substr(0, equals));
    });
    if (selector == study.selectors.end()) {
      std::vector<std::string> names;
      std::ranges::transform(study.selectors, std::back_inserter(names), &Axis::name);
      fail("{} has no selector left for {}; its selectors are [{}]", study.name, json_text(argument),
           fmt::join(names, ", "));
    }
    given[selector->name] = argument.substr(named ? equals + 1 : 0);
  }
  return given;
}

Choice asked_choice(const Axis& selector, const std::string& text) {
  return selector.kind == Axis::Kind::values ? Choice{selector.value_named(text)} : asked_type(selector, text);
}

SlotLookup look_up(const Study& study, const std::vector<Choice>& asked) {
  SlotLookup lookup{study.slot_of(asked)};
  for (std::size_t i = 0; i < asked.size(); ++i) {
    const Axis& selector = study.selectors[i];
    const bool is_type = selector.kind != Axis::Kind::values;
    if (const Choice* found = is_type ? class_of(selector, asked[i]) : selector.find(asked[i].value)) {
      lookup.slot[selector.name] = found->value;
    } else {
      lookup.miss = fmt::format("{} is {} of {}", spell(asked[i].value), is_type ? "in no type class" : "not a value",
                                selector.name);
    }
  }
  return lookup;
}

}  // namespace

std::vector<SlotLookup> look_up_slots(const Study& study, const std::vector<std::string>& selectors) {
  const auto given = by_selector(study, selectors);
  std::vector<std::vector<Choice>> lists;
  for (const Axis& selector : study.selectors) {
    const auto text = given.find(selector.name);
    lists.push_back(text == given.end() ? selector.choices : std::vector{asked_choice(selector, text->second)});
  }
  std::vector<SlotLookup> lookups;
  for (const std::vector<Choice>& asked : combinations(lists)) lookups.push_back(look_up(study, asked));
  return lookups;
}

}  // namespace shardtune
