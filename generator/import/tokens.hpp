#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shardtune::importing {

using Token = std::string_view;
using Tokens = std::span<const Token>;

// C++ without its comments and preprocessor lines. Each token is a view into the text, and >> is two of them.
// @name@ is one token.
std::vector<Token> tokens_of(std::string_view text);

// Where a view into the text starts.
inline std::size_t offset_in(std::string_view text, std::string_view part) {
  return static_cast<std::size_t>(part.data() - text.data());
}

// The text from the first token to the last.
std::string_view text_of(Tokens tokens);

// Tokens from anywhere, as one line of C++.
std::string joined(Tokens tokens);

// Without namespaces and ::value or ::type, so that two spellings of a name compare equal.
std::vector<Token> bare_tokens(Tokens tokens);

// The position of the bracket that closes the ( or { at `open`, or the size if there is none.
std::size_t closing(Tokens tokens, std::size_t open);

// At most `most` parts, cut at the separators outside parentheses and, for commas, outside angle brackets.
std::vector<Tokens> split_at(Tokens tokens, Token separator, std::size_t most = std::string_view::npos);

}  // namespace shardtune::importing
