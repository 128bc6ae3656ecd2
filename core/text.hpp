// Text on its way into messages, code and shells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shardtune {

// Whether it has only ASCII letters, digits and these characters, and is not empty.
bool is_word(std::string_view text, std::string_view punctuation);

// With an underscore in place of any other character.
std::string as_word(std::string text, std::string_view punctuation);

// As one word of a POSIX shell.
std::string shell_word(const std::string& text);

// Git checks text out with CRLF where it is told to.
std::string without_carriage_returns(std::string text);

// The end of a message: the first items, each on an indented line, and how many more there are.
std::string listed(const std::vector<std::string>& items);

}  // namespace shardtune
