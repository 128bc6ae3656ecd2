#include "generator/slot_lookup.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "core/type_class.hpp"

namespace shardtune {
namespace {

// One spelling for each type that std::is_same cannot tell apart on 64-bit Linux.
std::string plain_type_name(const Value& type) {
  static const std::map<std::string, std::string> aliases{
      {"int8_t", "signed char"},      {"uint8_t", "unsigned char"}, {"int16_t", "short"},
      {"uint16_t", "unsigned short"}, {"int32_t", "int"},           {"uint32_t", "unsigned"},
      {"unsigned int", "unsigned"},   {"int64_t", "long"},          {"uint64_t", "unsigned long"},
      {"size_t", "unsigned long"}};
  const std::string name = spell(type);
  const auto found = aliases.find(name.substr(name.starts_with("std::") ? 5 : 0));
  return found == aliases.end() ? name : found->second;
}

Choice asked_type(const Axis& selector, std::string text) {
  if (const Choice* declared = selector.find(text)) return *declared;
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

const Choice* class_of(const Axis& selector, const Choice& type) {
  const Choice* by_size = nullptr;
  for (const Choice& choice : selector.choices) {
    if (choice.exact && plain_type_name(choice.value) == plain_type_name(type.value)) return &choice;
    const bool same_family = selector.kind == Axis::Kind::sizes || choice.floating == type.floating;
    if (!choice.exact && same_family && choice.above < type.size && type.size <= choice.size) by_size = &choice;
  }
  return by_size;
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

void look_up(const Axis& selector, const std::string& text, SlotLookup& lookup) {
  const bool is_type = selector.kind != Axis::Kind::values;
  const Choice asked = is_type ? asked_type(selector, text) : Choice{parse_value(text)};
  lookup.asked[selector.name] = asked.value;
  if (const Choice* found = is_type ? class_of(selector, asked) : selector.find(asked.value)) {
    lookup.slot[selector.name] = found->value;
  } else {
    lookup.miss =
        fmt::format("{} is {} of {}", spell(asked.value), is_type ? "in no type class" : "not a value", selector.name);
  }
}

}  // namespace

std::vector<SlotLookup> look_up_slots(const Study& study, const std::vector<std::string>& selectors) {
  const auto given = by_selector(study, selectors);
  std::vector<SlotLookup> lookups(1);
  for (const Axis& selector : study.selectors) {
    std::vector<SlotLookup> longer;
    for (const SlotLookup& lookup : lookups) {
      if (given.contains(selector.name)) {
        look_up(selector, given.at(selector.name), longer.emplace_back(lookup));
      } else {
        for (const Choice& choice : selector.choices)
          look_up(selector, spell(choice.value), longer.emplace_back(lookup));
      }
    }
    lookups = std::move(longer);
  }
  return lookups;
}

}  // namespace shardtune
