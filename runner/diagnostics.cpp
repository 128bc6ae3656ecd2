#include "runner/diagnostics.hpp"

#include <cxxabi.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <sstream>

namespace shardtune {
namespace {

// GCC and Clang write "file:3"; nvcc writes "file(3)" and "line 3 of file".
std::optional<std::size_t> mentioned_line(std::string_view line) {
  const std::size_t at = line.find(batch_file_name);
  if (at == std::string_view::npos) return std::nullopt;
  const std::size_t before = line.rfind("line ", at);
  const std::string_view digits = line.substr(
      std::min(line.size(), before == std::string_view::npos ? at + batch_file_name.size() + 1 : before + 5));
  std::size_t number = 0;
  return std::from_chars(digits.begin(), digits.end(), number).ec == std::errc() ? std::optional(number) : std::nullopt;
}

// Otherwise a good candidate would be remembered as one that does not compile.
void require_sound_machine(const Finished& finished) {
  const auto says = [&](std::string_view text) { return finished.output.find(text) != std::string::npos; };
  if (finished.exit.stopped_from_outside() || finished.exit.signal == SIGHUP ||
      std::ranges::any_of(std::array{ENOSPC, EDQUOT, ENOMEM, EFBIG, EROFS, EIO},
                          [&](int error) { return says(std::strerror(error)); }) ||
      std::ranges::any_of(std::array{SIGKILL, SIGTERM, SIGXFSZ}, [&](int stop) { return says(::strsignal(stop)); }) ||
      says("out of memory")) {
    fail("the compiler was stopped or ran out of room, with {}:\n{}", finished.exit.describe(),
         finished.output.substr(0, 2000));
  }
}

// The names and numbers in a text, with symbols demangled and with 256u as 256.
std::vector<std::string> names_and_numbers(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; }, ' ');
  std::vector<std::string> found;
  std::istringstream stream(text);
  for (std::string word; stream >> word;) {
    const std::unique_ptr<char, void (*)(void*)> demangled(
        word.starts_with("_Z") ? abi::__cxa_demangle(word.c_str(), nullptr, nullptr, nullptr) : nullptr, std::free);
    if (demangled) {
      std::ranges::move(names_and_numbers(demangled.get()), std::back_inserter(found));
    } else {
      const std::size_t digits = word.find_first_not_of("0123456789");
      found.push_back(digits == 0 ? word : word.substr(0, digits));
    }
  }
  return found;
}

// The longest common subsequence. Numbers count for more, as they are what tells candidates apart.
std::size_t likeness_of(const std::vector<std::string>& left, const std::vector<std::string>& right) {
  std::vector<std::size_t> lengths(right.size() + 1);
  for (const std::string& word : left) {
    const std::size_t weight = std::isdigit(static_cast<unsigned char>(word.front())) != 0 ? 4 : 1;
    const std::vector<std::size_t> before = lengths;
    for (std::size_t i = 0; i < right.size(); ++i)
      lengths[i + 1] = word == right[i] ? before[i] + weight : std::max(lengths[i], before[i + 1]);
  }
  return lengths.back();
}

// A back end that finds a kernel too large knows no line of ours. But it quotes the kernel's name, whose template
// arguments spell much of the guilty benchmark.
std::set<std::size_t> benchmarks_most_like(const std::string& error, const std::vector<std::string>& benchmarks) {
  const std::vector<std::string> quoted = names_and_numbers(error.substr(std::min(error.find('\''), error.size())));
  std::set<std::size_t> closest;
  std::size_t best = 0;
  for (std::size_t i = 0; i < benchmarks.size(); ++i) {
    const std::size_t likeness = likeness_of(quoted, names_and_numbers(benchmarks[i]));
    if (likeness > best) closest.clear();
    best = std::max(best, likeness);
    if (likeness == best) closest.insert(i);
  }
  // Halving finds one of many sooner than trying each.
  return closest.size() <= 2 && closest.size() < benchmarks.size() ? closest : std::set<std::size_t>();
}

}  // namespace

Diagnostics diagnose(const Finished& finished, const std::vector<std::string>& benchmarks) {
  constexpr std::size_t longest_line = 500;
  constexpr std::size_t longest_summary = 1500;
  require_sound_machine(finished);
  Diagnostics diagnostics;
  std::vector<std::string> errors;
  std::istringstream lines(finished.output);
  for (std::string line; std::getline(lines, line);) {
    if (const auto number = mentioned_line(line); number && *number >= 1 && *number <= benchmarks.size())
      diagnostics.suspects.insert(*number - 1);
    if (line.find("error") == std::string::npos || line.starts_with(' ')) continue;
    if (diagnostics.summary.size() < longest_summary) diagnostics.summary += line.substr(0, longest_line) + "\n";
    errors.push_back(line);
  }
  if (diagnostics.suspects.empty()) {
    for (const std::string& error : errors) diagnostics.suspects.merge(benchmarks_most_like(error, benchmarks));
  }
  if (diagnostics.summary.empty())
    diagnostics.summary = finished.exit.describe() + "\n" + finished.output.substr(0, longest_summary);
  diagnostics.summary.erase(diagnostics.summary.find_last_not_of('\n') + 1);
  return diagnostics;
}

}  // namespace shardtune
