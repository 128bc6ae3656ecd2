#include "generator/import/header_entries.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace shardtune::importing {
namespace {

// Conditions are read recursively.
constexpr std::size_t most_tokens_in_a_head = 4000;

std::string_view comment_lines_above(std::string_view text, std::string_view declaration) {
  const std::size_t end = offset_in(text, declaration);
  std::size_t start = end;
  while (start > 1 && text[start - 1] == '\n') {
    const std::size_t line = text.rfind('\n', start - 2) + 1;
    if (!text.substr(line).starts_with("//")) break;
    start = line;
  }
  return text.substr(start, end - start);
}

// What is inside enable_if_t<...> or typename enable_if<...>::type.
Tokens enabling_condition(Tokens argument) {
  const auto name = std::ranges::find_if(argument, [](Token token) { return token.starts_with("enable_if"); });
  const auto close = std::find(argument.rbegin(), argument.rend(), ">").base();
  return close - name > 3 ? Tokens(name + 2, close - 1) : Tokens();
}

// Says what an entry's template arguments ask, in terms of the study's own names for them.
class ArgumentReader {
 public:
  ArgumentReader(const LibraryStudy& study, Tokens parameters) : study_(study), names_(study.words("free_parameter")) {
    for (const Tokens parameter : split_at(parameters, ",")) {
      if (!parameter.empty()) unbound_.insert(parameter.back());
    }
    for (std::size_t i = 0; i < study.selectors.size(); ++i) {
      names_.insert(names_.begin() + static_cast<std::ptrdiff_t>(i), study.selectors[i].name);
    }
  }

  void read(Tokens all, HeaderEntry& entry) {
    const std::vector<Tokens> arguments = split_at(all, ",", names_.size() + 2);
    read_architecture(arguments[0], entry);
    for (std::size_t i = 0; i < names_.size(); ++i)
      read_selector(i, i + 1 < arguments.size() ? arguments[i + 1] : Tokens());
    if (arguments.size() == names_.size() + 2 && joined(arguments.back()) != "void") {
      const Tokens condition = enabling_condition(arguments.back());
      if (condition.empty()) expressible_ = false;
      terms_.push_back("(" + renamed(condition) + ")");
      if (!condition.empty() && renames_.empty() && terms_.size() == 1) entry.enabled_if = text_of(condition);
    }
    const std::string condition = terms_.empty() ? "true" : fmt::format("{}", fmt::join(terms_, " && "));
    entry.region = region_of(study_, tokens_of(condition));
    entry.region.understood = entry.region.understood && expressible_;
    if (expressible_) entry.condition = condition;
  }

 private:
  void read_architecture(Tokens argument, HeaderEntry& entry) {
    const auto scope = std::ranges::find(argument, "target_arch");
    if (argument.end() - scope > 2) {
      entry.architecture = architecture_number(scope[2]);
    } else if (argument.size() == 1 && argument[0][0] >= '0' && argument[0][0] <= '9') {
      entry.architecture = argument[0].substr(0, argument[0].find_first_of("uU"));
    } else if (argument.size() != 1 || !unbound_.contains(argument[0])) {
      expressible_ = false;
    }
  }

  void read_selector(std::size_t position, Tokens argument) {
    const std::string& name = names_[position];
    if (argument.size() == 1 && unbound_.erase(argument[0]) > 0) {
      if (argument[0] != name) renames_[argument[0]] = name;
    } else if (position < study_.selectors.size() && study_.selectors[position].kind == Axis::Kind::values) {
      terms_.push_back(fmt::format("({} == {})", name, renamed(argument)));
    } else {
      terms_.push_back(
          fmt::format("std::is_same<{}, {}>::value", name, argument.empty() ? "empty_type" : renamed(argument)));
    }
  }

  std::string renamed(Tokens tokens) {
    std::vector<Token> result(tokens.begin(), tokens.end());
    for (Token& token : result) {
      if (unbound_.contains(token)) expressible_ = false;
      if (renames_.contains(token)) token = renames_.at(token);
    }
    return joined(result);
  }

  const LibraryStudy& study_;
  std::vector<std::string> names_;
  std::set<Token> unbound_;
  std::map<Token, Token> renames_;
  std::vector<std::string> terms_;
  bool expressible_ = true;
};

// The tokens run from `template` to the semicolon, and `name` and `body` are positions in them.
HeaderEntry header_entry(const LibraryStudy& study, Tokens tokens, std::size_t name, std::size_t body) {
  if (body > most_tokens_in_a_head) fail("has an entry longer than the limit of {} tokens", most_tokens_in_a_head);
  const std::vector<Tokens> head = split_at(tokens.subspan(name + 1, body - name - 1), ":", 2);
  if (head[0].size() < 3 || head[0].back() != ">") fail("has an entry whose template arguments do not close");
  HeaderEntry entry;
  entry.declaration = text_of(tokens);
  if (head.size() == 2 && !head[1].empty() && tokens.size() == body + 3) entry.base = text_of(head[1]);
  ArgumentReader(study, tokens.subspan(2, name - 4)).read(head[0].subspan(1, head[0].size() - 2), entry);
  return entry;
}

}  // namespace

HeaderEntries read_header_entries(const LibraryStudy& study, std::string_view text) {
  const std::string name = study.variable("struct");
  const std::vector<Token> all = tokens_of(text);
  const Tokens tokens = all;
  if (std::ranges::count(tokens, "shipped_" + name) > 0) {
    fail("is an overlay, not a header of rocPRIM's; pass --overlay to add to it");
  }
  HeaderEntries header;
  bool has_primary = false;
  std::size_t start = tokens.size();
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "template") start = i;
    if (has_primary && tokens[i] == "{") {
      i = closing(tokens, i);
    } else if (has_primary && tokens[i] == "}") {
      header.end = offset_in(text, tokens[i]);
      return header;
    } else if (tokens[i] == name && i >= start + 4 && tokens[i - 1] == "struct") {
      const auto body = static_cast<std::size_t>(std::ranges::find(tokens.subspan(i), "{") - tokens.begin());
      const std::size_t end = body < tokens.size() ? closing(tokens, body) + 1 : body;
      if (end >= tokens.size() || tokens[end] != ";") break;
      if (tokens[i + 1] != "<") {
        has_primary = true;
      } else if (i > start + 4) {
        HeaderEntry entry = header_entry(study, tokens.subspan(start, end + 1 - start), i - start, body - start);
        entry.comments = comment_lines_above(text, entry.declaration);
        const bool shares_a_line =
            !header.entries.empty() && entry.comments.data() < std::to_address(header.entries.back().declaration.end());
        if (shares_a_line) entry.comments = entry.declaration.substr(0, 0);
        header.entries.push_back(std::move(entry));
      }
      i = end;
      start = tokens.size();
    }
  }
  if (has_primary) fail("is cut off, or its braces do not match");
  fail("does not define the template {}; only the form of rocPRIM 6.3 to 7.2 can be changed", name);
}

Candidate candidate_in(const Study& study, std::string_view base) {
  const std::vector<Token> pattern = bare_tokens(tokens_of(study.config));
  const std::vector<Token> written = bare_tokens(tokens_of(base));
  Candidate candidate;
  const bool matches = std::ranges::equal(pattern, written, [&](Token expected, Token token) {
    if (!expected.starts_with('@')) return expected == token || expected == std::string(token) + "_t";
    candidate[std::string(expected.substr(1, expected.size() - 2))] = parse_value(std::string(token));
    return true;
  });
  return matches && !study.objection_to(candidate) ? candidate : Candidate{};
}

std::string architecture_number(std::string_view architecture) {
  if (architecture == "gfx90a") return "910";
  const bool numbered = architecture.starts_with("gfx") && architecture.size() > 3 && architecture.size() < 10 &&
                        architecture[3] != '0' &&
                        architecture.find_first_not_of("0123456789", 3) == std::string_view::npos;
  return std::string(architecture.substr(numbered ? 3 : 0));
}

}  // namespace shardtune::importing
