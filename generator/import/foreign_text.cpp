#include "generator/import/foreign_text.hpp"

#include "core/json.hpp"
#include "core/text.hpp"

namespace shardtune::importing {

std::string unqualified(std::string_view name) {
  const auto in_word = [](const char& c) { return is_word({&c, 1}, "_"); };
  std::string bare;
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (name.substr(i).starts_with("::")) {
      while (!bare.empty() && in_word(bare.back())) bare.pop_back();
      ++i;
    } else if (name[i] != ' ' ||
               (!bare.empty() && in_word(bare.back()) && i + 1 < name.size() && in_word(name[i + 1]))) {
      bare += name[i];
    }
  }
  return bare;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 120;
  return json_text(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
}

}  // namespace shardtune::importing
