#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/json_fwd.hpp"

namespace shardtune {

// Bytes that are not UTF-8, as a compiler or a crash may print, become U+FFFD.
std::string json_text(const Json& json, int indent = -1);

// These keep the parser, which is slow to compile, in one source. The second gives a discarded value for a bad text.
Json parse_json(std::string_view text);
Json parse_json_or_discard(std::string_view text);

Json parse_json_file(const Path& path);

// The library's message without its error number.
std::string describe(const Json::exception& error);

// Refuses a stored document that is of another kind, or newer than this release reads.
void require_format(const Json& document, std::string_view format, int version);

// Passes the file's JSON to `convert`, and names the file in any error.
template <class Convert>
auto read_json_file(const Path& path, Convert convert) {
  const Json json = parse_json_file(path);
  try {
    return convert(json);
  } catch (const Json::exception& error) {
    fail("{}: {}", path.string(), describe(error));
  } catch (const Error& error) {
    fail("{}: {}", path.string(), error.what());
  }
}

// An optional member is left out when it is empty.
template <class T>
void put(Json& json, const char* key, const std::optional<T>& value) {
  if (value) json[key] = *value;
}

template <class T>
void take(const Json& json, const char* key, std::optional<T>& value) {
  value = json.contains(key) ? std::optional<T>(json.at(key).get<T>()) : std::nullopt;
}

}  // namespace shardtune
