#include "core/json.hpp"

#include <algorithm>

namespace shardtune {
namespace {

// The parser takes any depth, but copying or printing what it returns would overflow the stack.
bool nested_within(const Json& json, int levels) {
  return !json.is_structured() || (levels > 0 && std::all_of(json.begin(), json.end(), [&](const Json& inner) {
                                     return nested_within(inner, levels - 1);
                                   }));
}

}  // namespace

std::string json_text(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string describe(const Json::exception& error) {
  constexpr std::size_t longest = 300;
  const std::string_view text = error.what();
  return std::string(text.substr(text.find("] ") + 2, longest));
}

Json parse_json(std::string_view text) { return Json::parse(text); }

Json parse_json_or_discard(std::string_view text) { return Json::parse(text, nullptr, false); }

Json parse_json_file(const Path& path) {
  try {
    Json json = parse_json(read_file(path));
    if (!nested_within(json, deepest_json))
      fail("{}: nested deeper than the limit of {} levels", path.string(), deepest_json);
    return json;
  } catch (const Json::exception& error) {
    fail("{}: not valid JSON: {}", path.string(), describe(error));
  }
}

void require_format(const Json& document, std::string_view format, int version) {
  if (!document.contains("format") || document.at("format") != format) fail("not a {} file", format);
  const int found = document.at("version");
  if (found < 1 || found > version) {
    fail("has format version {}, and this release reads up to {}; upgrade Shardtune", found, version);
  }
}

}  // namespace shardtune
