#pragma once

#include <map>
#include <string>
#include <vector>

#include "runner/search/domain.hpp"

namespace shardtune::search {

// A space that has been measured: one row per candidate.
struct Table {
  Path path;
  std::vector<std::string> names;  // of the parameters, sorted, so that the order of the columns does not matter
  std::vector<std::vector<Value>> values;  // of each parameter, sorted
  Trace rows;
  std::map<Point, std::size_t> row_at;
};

// Reads a CSV file with a column per parameter, `status` and `time_ms`.
Table read_table(const Path& path);

// The table must outlive the domain.
Domain domain_of(const Table& table);

// The rows of `other` as points of `table`, less those with a value that `table` does not have.
Trace trace_in(const Table& table, const Table& other);

}  // namespace shardtune::search
