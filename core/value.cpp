#include "core/value.hpp"

#include <charconv>
#include <limits>

#include "core/json.hpp"

namespace shardtune {

Value parse_value(const std::string& spelling) {
  if (spelling == "true" || spelling == "false") return spelling == "true";
  std::int64_t number = 0;
  const char* end = spelling.data() + spelling.size();
  const auto parsed = std::from_chars(spelling.data(), end, number);
  if (parsed.ec == std::errc() && parsed.ptr == end) return number;
  return spelling;
}

std::optional<double> decimal_in(const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  const Json number = text == nullptr ? Json() : parse_json_or_discard(*text);
  return number.is_number_float() ? std::optional(number.get<double>()) : std::nullopt;
}

std::string spell(const Value& value) {
  return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

std::string describe(const Assignment& assignment) {
  std::string text;
  for (const auto& [name, value] : assignment)
    text += fmt::format("{}{}={}", text.empty() ? "" : " ", name, spell(value));
  return text.empty() ? "default" : text;
}

std::string slot_name(const std::string& study, const Assignment& slot) {
  return slot.empty() ? study : study + " " + describe(slot);
}

std::string short_slot_name(const std::string& study, const Assignment& slot) {
  return slot.empty() ? study : describe(slot);
}

std::string substitute(std::string pattern, const Assignment& values) {
  for (const auto& [name, value] : values) {
    const std::string placeholder = "@" + name + "@";
    const std::string text = spell(value);
    for (auto at = pattern.find(placeholder); at != std::string::npos;
         at = pattern.find(placeholder, at + text.size())) {
      pattern.replace(at, placeholder.size(), text);
    }
  }
  return pattern;
}

}  // namespace shardtune

void nlohmann::adl_serializer<shardtune::Value>::to_json(shardtune::Json& json, const shardtune::Value& value) {
  std::visit([&](const auto& held) { json = held; }, value);
}

void nlohmann::adl_serializer<shardtune::Value>::from_json(const shardtune::Json& json, shardtune::Value& value) {
  constexpr auto largest = std::uint64_t{std::numeric_limits<std::int64_t>::max()};
  if (json.is_boolean()) {
    value = json.get<bool>();
  } else if (json.is_string()) {
    value = json.get<std::string>();
  } else if (json.is_number_integer() && (!json.is_number_unsigned() || json.get<std::uint64_t>() <= largest)) {
    value = json.get<std::int64_t>();
  } else {
    shardtune::fail("a value must be a 64-bit integer, a boolean or a name, not {}",
                    json.is_number() ? shardtune::json_text(json) : json.type_name());
  }
}
