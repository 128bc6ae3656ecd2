#include "generator/import/tokens.hpp"

#include <algorithm>

namespace shardtune::importing {
namespace {

bool is_word_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '@';
}

// Up to and with the first `end` that no backslash escapes.
std::size_t length_through(std::string_view text, char end) {
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == end) return i + 1;
    if (text[i] == '\\') i += text.substr(i).starts_with("\\\r\n") ? 2 : 1;
  }
  return text.size();
}

std::size_t token_length(std::string_view text) {
  if (is_word_character(text[0])) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, is_word_character) - text.begin());
  }
  if (text[0] == '"') return length_through(text, '"');
  if (text.size() < 2) return 1;
  const bool doubled = text[1] == text[0] && std::string_view(":&|<=").find(text[0]) != std::string_view::npos;
  return doubled || (text[1] == '=' && (text[0] == '<' || text[0] == '>' || text[0] == '!')) ? 2 : 1;
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  while (!text.empty()) {
    std::size_t length = 1;
    if (text[0] == '#' || text.starts_with("//")) {
      length = length_through(text, '\n');
    } else if (text.starts_with("/*")) {
      length = std::min(text.find("*/", 2), text.size() - 2) + 2;
    } else if (static_cast<unsigned char>(text[0]) > ' ') {
      length = tokens.emplace_back(text.substr(0, token_length(text))).size();
    }
    text.remove_prefix(length);
  }
  return tokens;
}

std::string_view text_of(Tokens tokens) { return {tokens.front().begin(), tokens.back().end()}; }

std::string joined(Tokens tokens) {
  std::string text;
  for (const Token token : tokens) {
    const bool is_operator = token.size() == 2 && !is_word_character(token[0]) && token != "::";
    const bool two_words = !text.empty() && is_word_character(text.back()) && is_word_character(token[0]);
    if (is_operator || two_words) text += ' ';
    text += token;
    if (is_operator || token == ",") text += ' ';
  }
  return text;
}

std::vector<Token> bare_tokens(Tokens tokens) {
  std::vector<Token> bare;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] != "::") {
      if (tokens[i] != "typename") bare.push_back(tokens[i]);
    } else if (i > 0 && tokens[i - 1] == ">") {
      ++i;
    } else if (i > 0 && !bare.empty() && bare.back() == tokens[i - 1] && is_word_character(bare.back()[0])) {
      bare.pop_back();
    }
  }
  return bare;
}

std::size_t closing(Tokens tokens, std::size_t open) {
  const Token close = tokens[open] == "(" ? ")" : "}";
  int depth = 0;
  for (std::size_t i = open; i < tokens.size(); ++i) {
    if (tokens[i] == tokens[open]) ++depth;
    if (tokens[i] == close && --depth == 0) return i;
  }
  return tokens.size();
}

std::vector<Tokens> split_at(Tokens tokens, Token separator, std::size_t most) {
  std::vector<Tokens> parts;
  std::size_t start = 0;
  int angles = 0;
  for (std::size_t i = 0; i < tokens.size() && parts.size() + 1 < most; ++i) {
    if (tokens[i] == "(") {
      i = closing(tokens, i);
    } else if (tokens[i] == "<" || tokens[i] == ">") {
      angles += tokens[i] == "<" ? 1 : -1;
    } else if (tokens[i] == separator && (angles == 0 || separator != ",")) {
      parts.push_back(tokens.subspan(start, i - start));
      start = i + 1;
    }
  }
  parts.push_back(tokens.subspan(start));
  return parts;
}

}  // namespace shardtune::importing
