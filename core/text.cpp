#include "core/text.hpp"

#include <algorithm>
#include <cctype>

namespace shardtune {
namespace {

bool belongs_in_word(char c, std::string_view punctuation) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || punctuation.find(c) != std::string_view::npos;
}

}  // namespace

bool is_word(std::string_view text, std::string_view punctuation) {
  return !text.empty() && std::ranges::all_of(text, [&](char c) { return belongs_in_word(c, punctuation); });
}

std::string as_word(std::string text, std::string_view punctuation) {
  std::ranges::replace_if(text, [&](char c) { return !belongs_in_word(c, punctuation); }, '_');
  return text;
}

std::string shell_word(const std::string& text) {
  if (is_word(text, "+,-./:=_")) return text;
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

std::string without_carriage_returns(std::string text) {
  std::erase(text, '\r');
  return text;
}

std::string listed(const std::vector<std::string>& items) {
  constexpr std::size_t most = 20;
  std::string text;
  for (std::size_t i = 0; i < std::min(items.size(), most); ++i) text += "\n  " + items[i];
  return items.size() > most ? text + "\n  and " + std::to_string(items.size() - most) + " more" : text;
}

}  // namespace shardtune
