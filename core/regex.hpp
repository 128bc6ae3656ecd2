#pragma once

#include <functional>
#include <string>

namespace shardtune {

// Whether a text has a match. std::regex takes so long to compile that only one source includes it.
using Regex = std::function<bool(const std::string& text)>;

enum class Match { anywhere, at_start };

// The syntax is ECMAScript's. Fails with the bare cause if the expression is not valid.
Regex compile_regex(const std::string& expression, Match where);

}  // namespace shardtune
