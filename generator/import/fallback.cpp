#include "generator/import/fallback.hpp"

#include "core/json.hpp"
#include "core/regex.hpp"
#include "core/type_class.hpp"
#include "generator/import/foreign_text.hpp"

namespace shardtune::importing {
namespace {

struct FallbackCase {
  Choice type;
  Regex algorithms;
};

int size_member(const Json& json, const char* key) {
  constexpr int largest = 1'000'000'000;
  const Json& size = json.at(key);
  if (!size.is_number_integer() || size < 0 || size > largest) fail("{} must be an integer from 0 to {}", key, largest);
  return size;
}

Regex algorithms_of(const Json& json) {
  // The standard library's compiler of expressions recurses.
  constexpr std::size_t longest = 1000;
  const Json pattern = json.value("algo_regex", Json());
  const std::string text = pattern.is_null() ? "" : pattern.get<std::string>();
  if (text.size() > longest) fail("an algo_regex is longer than the limit of {} characters", longest);
  try {
    return compile_regex(text, Match::at_start);
  } catch (const Error& error) {
    fail("the algo_regex {} is not valid: {}", in_quotes(text), error.what());
  }
}

FallbackCase fallback_case(const Json& json) {
  const Choice type{json.at("based_on_type").get<std::string>(), size_member(json, "sizeof_max_inclusive"),
                    size_member(json, "sizeof_min_exclusive"), json.at("is_floating_point")};
  if (unqualified(spell(type.value)).empty()) fail("a based_on_type is empty");
  return {type, algorithms_of(json)};
}

void apply_cases(const std::vector<FallbackCase>& cases, LibraryStudy& study) try {
  for (Axis& selector : study.selectors) {
    if (selector.kind == Axis::Kind::values) continue;
    std::erase_if(selector.choices, [](const Choice& type) { return !type.exact; });
    for (const auto& [type, algorithms] : cases) {
      if (algorithms(study.name) && (!type.floating || selector.kind == Axis::Kind::types))
        selector.choices.push_back(type);
    }
    require_disjoint_classes(selector);
  }
} catch (const Error& error) {
  fail("for {}: {}", study.name, error.what());
}

}  // namespace

void apply_fallback_file(const Path& path, std::vector<LibraryStudy>& studies) {
  read_json_file(path, [&](const Json& json) {
    if (!json.contains("fallback_cases") || !json.at("fallback_cases").is_array()) {
      fail("has no array named fallback_cases");
    }
    std::vector<FallbackCase> cases;
    for (const Json& one : json.at("fallback_cases")) cases.push_back(fallback_case(one));
    for (LibraryStudy& study : studies) apply_cases(cases, study);
  });
}

}  // namespace shardtune::importing
