#include "runner/depfile.hpp"

#include <utility>

namespace shardtune {
namespace {

std::string escaped(const std::string& path) {
  std::string text;
  for (const char c : path) {
    if (c == ' ' || c == '#') text += '\\';
    if (c == '$') text += '$';
    text += c;
  }
  return text;
}

}  // namespace

std::vector<std::string> parse_depfile(std::string_view text) {
  std::vector<std::string> prerequisites;
  std::string word;
  bool after_colon = false;
  const auto end_word = [&] {
    if (after_colon && !word.empty()) prerequisites.push_back(word);
    after_colon = after_colon || word.ends_with(':');
    word.clear();
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view pair = text.substr(i, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "$$") {
      word += text[++i];
    } else if (pair == "\\\n") {
      ++i;
      end_word();
    } else if (text[i] == ' ' || text[i] == '\t' || text[i] == '\n') {
      end_word();
      after_colon = after_colon && text[i] != '\n';
    } else {
      word += text[i];
    }
  }
  end_word();
  return prerequisites;
}

std::string depfile_text(const std::string& target, const std::set<std::string>& prerequisites) {
  std::string text = escaped(target) + ":";
  for (const std::string& path : prerequisites) text += " \\\n  " + escaped(path);
  return text + "\n";
}

}  // namespace shardtune
