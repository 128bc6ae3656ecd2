// What an entry was measured on, in a form that can be checked without the compiler that built it.
#pragma once

#include <map>
#include <string>

#include "core/files.hpp"
#include "core/json_fwd.hpp"

namespace shardtune {

struct Plan;
struct Recipe;

struct Sources {
  std::map<std::string, std::string> files;  // the digest of each of the project's own, by its path in the project
  std::string libraries;                     // one digest of the other headers in the study's include folders

  bool operator==(const Sources&) const = default;
};

void to_json(Json& json, const Sources& sources);
void from_json(const Json& json, Sources& sources);

Sources sources_of(const Plan& plan, const Recipe& recipe);

}  // namespace shardtune
