#include "core/regex.hpp"

#include <regex>

#include "core/error.hpp"

namespace shardtune {

Regex compile_regex(const std::string& expression, Match where) try {
  const auto flags =
      where == Match::at_start ? std::regex_constants::match_continuous : std::regex_constants::match_default;
  return [compiled = std::regex(expression), flags](const std::string& text) {
    return std::regex_search(text, compiled, flags);
  };
} catch (const std::regex_error& error) {
  throw Error(error.what());
}

}  // namespace shardtune
