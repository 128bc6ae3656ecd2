#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/json_fwd.hpp"

namespace shardtune {

// A string is an enumerator or a type, or any text at run time.
using Value = std::variant<std::int64_t, bool, std::string>;

// Values by the name of their selector or parameter.
using Assignment = std::map<std::string, Value>;

// The parameters' values. Empty stands for the library's own default, whose values are not known.
using Candidate = Assignment;

Value parse_value(const std::string& spelling);

// The number in a text such as 0.5, which a run-time parameter may have as a value.
std::optional<double> decimal_in(const Value& value);

// The value as C++ writes it.
std::string spell(const Value& value);

// "bs=256 ipt=8", or "default" if empty.
std::string describe(const Assignment& assignment);

// "device_scan value_type=int"
std::string slot_name(const std::string& study, const Assignment& slot);

// Among its study's slots: "value_type=int", or the study's name if it has no selectors.
std::string short_slot_name(const std::string& study, const Assignment& slot);

// Replaces each @name@ in the pattern.
std::string substitute(std::string pattern, const Assignment& values);

}  // namespace shardtune

template <>
struct nlohmann::adl_serializer<shardtune::Value> {
  static void to_json(shardtune::Json& json, const shardtune::Value& value);
  static void from_json(const shardtune::Json& json, shardtune::Value& value);
};
