#include "runner/search/csv.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace shardtune::search {
namespace {

constexpr std::string_view blanks = " \t";

std::string trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return std::string(text.substr(first, text.find_last_not_of(blanks) + 1 - first));
}

class Reader {
 public:
  Reader(const Path& path, std::string_view text) : path_(path), rest_(text) { skip("\xEF\xBB\xBF"); }

  [[nodiscard]] bool done() const { return rest_.empty(); }

  CsvRecord record() {
    CsvRecord record{.line = line_};
    do {
      skip_blanks();
      record.fields.push_back(trimmed(skip("\"") ? quoted_field() : take_until(",\r\n")));
    } while (skip(","));
    if (!skip_line_end() && !done()) {
      fail("{}:{}: text follows a closing quote; separate fields with commas", path_.string(), line_);
    }
    return record;
  }

 private:
  bool skip(std::string_view prefix) {
    if (!rest_.starts_with(prefix)) return false;
    rest_.remove_prefix(prefix.size());
    return true;
  }

  void skip_blanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size())); }

  bool skip_line_end() {
    if (!skip("\r\n") && !skip("\n") && !skip("\r")) return false;
    ++line_;
    return true;
  }

  std::string take_until(std::string_view stops) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
    rest_.remove_prefix(taken.size());
    return std::string(taken);
  }

  std::string quoted_field() {
    const int opened = line_;
    std::string field;
    while (true) {
      field += take_until("\"\r\n");
      if (done()) fail("{}:{}: a quote is never closed", path_.string(), opened);
      if (skip_line_end()) {
        field += '\n';
      } else if (skip("\"\"")) {
        field += '"';
      } else {
        skip("\"");
        skip_blanks();
        return field;
      }
    }
  }

  const Path& path_;
  std::string_view rest_;
  int line_ = 1;
};

}  // namespace

std::vector<CsvRecord> read_csv(const Path& path) {
  const std::string text = read_file(path);
  if (text.find('\0') != std::string::npos) {
    fail("{}: this is not UTF-8 text; unpack it, or save it as UTF-8 CSV", path.string());
  }
  std::vector<CsvRecord> records;
  for (Reader reader(path, text); !reader.done();) {
    CsvRecord record = reader.record();
    if (!std::ranges::all_of(record.fields, &std::string::empty)) records.push_back(std::move(record));
  }
  return records;
}

}  // namespace shardtune::search
