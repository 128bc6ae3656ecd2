#include "cli/table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace shardtune::cli {

std::string table_text(const Table& table) {
  std::vector<std::size_t> widths(table.front().size());
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const auto& row : table) {
    if (!text.empty()) text += '\n';
    for (std::size_t i = 0; i + 1 < row.size(); ++i) text += fmt::format("{:{}}  ", row[i], widths[i]);
    text += row.back();
  }
  return text;
}

std::string duration_text(double seconds) {
  for (const char* unit : {"s", "ms", "us"}) {
    if (seconds >= 0.9995) return fmt::format("{:.{}f} {}", seconds, seconds < 10 ? 2 : seconds < 100 ? 1 : 0, unit);
    seconds *= 1000;
  }
  return fmt::format("{:.3g} ns", seconds);
}

}  // namespace shardtune::cli
