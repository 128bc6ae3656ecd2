#include "runner/search/table.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <set>

#include "runner/search/csv.hpp"

namespace shardtune::search {
namespace {

constexpr std::array<std::string_view, 4> result_columns{"status", "time_ms", "compile_ms", "samples_ms"};

template <class Items, class Item>
std::optional<std::size_t> position_in(const Items& items, const Item& item) {
  const auto found = std::find(items.begin(), items.end(), item);
  if (found == items.end()) return std::nullopt;
  return found - items.begin();
}

std::string lower_case(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

std::optional<double> number_in(const std::string& text) {
  double number = 0;
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, number);
  if (parsed.ec != std::errc() || parsed.ptr != end || !std::isfinite(number)) return std::nullopt;
  return number;
}

// Spreadsheets and data frames write 64 as 64.0 and true as TRUE. As names they would lose their order.
Value value_in(const std::string& text) {
  if (const auto number = number_in(text); number && *number == std::trunc(*number) && std::abs(*number) < 0x1p53) {
    return static_cast<std::int64_t>(*number);
  }
  const Value folded = parse_value(lower_case(text));
  return std::holds_alternative<std::string>(folded) ? Value(text) : folded;
}

// Where each thing stands in a record.
class Columns {
 public:
  Columns(const Path& path, const CsvRecord& header) : path_(path), header_(header) {
    for (const std::string& name : header.fields) folded_names_.push_back(lower_case(name));
    status_ = require("status");
    time_ = require("time_ms");
    for (std::size_t i = 0; i < header.fields.size(); ++i) {
      const std::string& name = header.fields[i];
      if (name.empty()) continue;  // a data frame's index, or a trailing comma
      const bool result = position_in(result_columns, folded_names_[i]).has_value();
      if ((result ? position_in(folded_names_, folded_names_[i]) : position_in(header.fields, name)) != i) {
        refuse(header, fmt::format("two columns are named {}", name));
      }
      if (!result) parameters_.push_back(i);
    }
    if (parameters_.empty()) refuse(header, "no column holds a parameter");
    std::ranges::sort(parameters_, {}, [&](std::size_t column) { return header.fields[column]; });
  }

  [[nodiscard]] std::vector<std::string> parameter_names() const {
    std::vector<std::string> names;
    for (const std::size_t column : parameters_) names.push_back(header_.fields[column]);
    return names;
  }

  [[nodiscard]] std::vector<Value> values_in(const CsvRecord& record) const {
    std::vector<Value> values;
    for (const std::size_t column : parameters_) {
      const std::string& text = field(record, column);
      if (text.empty()) refuse(record, fmt::format("{} has no value", header_.fields[column]));
      values.push_back(value_in(text));
    }
    return values;
  }

  [[nodiscard]] std::optional<double> seconds_in(const CsvRecord& record) const {
    const std::string status = lower_case(field(record, status_));
    if (status == "compile_error" || status == "runtime_error") return std::nullopt;
    if (status != "ok") {
      refuse(record, fmt::format("status is '{}'; write ok, compile_error or runtime_error", field(record, status_)));
    }
    const auto milliseconds = number_in(field(record, time_));
    if (!milliseconds || *milliseconds <= 0) {
      refuse(record, fmt::format("time_ms is '{}'; write a positive number such as 1.25", field(record, time_)));
    }
    return *milliseconds / 1000;
  }

  [[noreturn]] void refuse(const CsvRecord& record, const std::string& cause) const {
    fail("{}:{}: {}", path_.string(), record.line, cause);
  }

 private:
  [[nodiscard]] std::size_t require(std::string_view name) const {
    if (const auto position = position_in(folded_names_, name)) return *position;
    refuse(header_, fmt::format("no column is named {}; the first line must name the columns, between commas", name));
  }

  [[nodiscard]] const std::string& field(const CsvRecord& record, std::size_t column) const {
    if (record.fields.size() != header_.fields.size()) {
      refuse(record, fmt::format("{} fields, but the header has {}", record.fields.size(), header_.fields.size()));
    }
    return record.fields[column];
  }

  const Path& path_;
  const CsvRecord& header_;
  std::vector<std::string> folded_names_;
  std::vector<std::size_t> parameters_;
  std::size_t status_ = 0;
  std::size_t time_ = 0;
};

std::optional<Point> point_of(const Table& table, const std::vector<Value>& values) {
  Point point;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto found = std::ranges::lower_bound(table.values[i], values[i]);
    if (found == table.values[i].end() || *found != values[i]) return std::nullopt;
    point.push_back(static_cast<int>(found - table.values[i].begin()));
  }
  return point;
}

}  // namespace

Table read_table(const Path& path) {
  std::vector<CsvRecord> records = read_csv(path);
  if (records.empty()) fail("{}: the file is empty", path.string());
  const CsvRecord header = records.front();
  records.erase(records.begin());
  const Columns columns(path, header);
  if (records.empty()) columns.refuse(header, "no row follows the header");

  Table table{.path = path, .names = columns.parameter_names()};
  std::vector<std::vector<Value>> rows;
  for (const CsvRecord& record : records) rows.push_back(columns.values_in(record));
  for (std::size_t i = 0; i < table.names.size(); ++i) {
    std::set<Value> distinct;
    for (const std::vector<Value>& row : rows) distinct.insert(row[i]);
    table.values.emplace_back(distinct.begin(), distinct.end());
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Point point = *point_of(table, rows[row]);
    table.rows.push_back({point, columns.seconds_in(records[row])});
    if (const auto [first, added] = table.row_at.emplace(point, row); !added) {
      columns.refuse(records[row], fmt::format("the same candidate is on line {}", records[first->second].line));
    }
  }
  return table;
}

Domain domain_of(const Table& table) {
  return {.values = table.values,
          .settle = [&table](Point point) -> std::optional<Point> {
            if (!table.row_at.contains(point)) return std::nullopt;
            return point;
          },
          .for_each =
              [&table](const auto& visit) {
                for (const auto& entry : table.row_at) {
                  if (!visit(entry.first)) return;
                }
              },
          // The rows are in memory already.
          .listing_cost = 0};
}

Trace trace_in(const Table& table, const Table& other) {
  if (table.names != other.names) {
    fail("{}: its parameters are {}, but those of {} are {}", other.path.string(), fmt::join(other.names, ", "),
         table.path.string(), fmt::join(table.names, ", "));
  }
  Trace trace;
  for (const Observation& row : other.rows) {
    std::vector<Value> values;
    for (std::size_t i = 0; i < other.names.size(); ++i) values.push_back(other.values[i][row.point[i]]);
    if (auto point = point_of(table, values)) trace.push_back({std::move(*point), row.seconds});
  }
  return trace;
}

}  // namespace shardtune::search
