#pragma once

#include <string>
#include <vector>

namespace shardtune::cli {

// The heading, then the rows.
using Table = std::vector<std::vector<std::string>>;

std::string table_text(const Table& table);

// Three digits and a unit: "1.23 ms".
std::string duration_text(double seconds);

}  // namespace shardtune::cli
