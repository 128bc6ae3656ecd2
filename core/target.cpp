#include "core/target.hpp"

#include <cctype>

#include "core/json.hpp"
#include "core/text.hpp"

namespace shardtune {

std::string Target::macro() const {
  std::string macro = "SHARDTUNE_TARGET";
  for (const unsigned char c : " " + architecture + " " + model) {
    if (std::isalnum(c) != 0) {
      macro += static_cast<char>(std::toupper(c));
    } else if (macro.back() != '_') {
      macro += '_';
    }
  }
  if (macro.back() == '_') macro.pop_back();
  return macro;
}

std::string Target::describe() const { return fmt::format("{} ({})", model, architecture); }

void to_json(Json& json, const Target& target) {
  json = {{"architecture", target.architecture}, {"model", target.model}};
}

void from_json(const Json& json, Target& target) {
  target = {json.at("architecture"), json.at("model")};
  // Templates write the architecture as code.
  if (!is_word(target.architecture, "_")) {
    fail("{} is not the name of an architecture", json_text(target.architecture));
  }
}

}  // namespace shardtune
