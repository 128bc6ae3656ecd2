#pragma once

#include <string>
#include <vector>

#include "core/files.hpp"

namespace shardtune::search {

struct CsvRecord {
  int line = 0;  // where it starts, from 1
  std::vector<std::string> fields;
};

// The records of a comma-separated UTF-8 file, less those with nothing in them. Fields are trimmed.
std::vector<CsvRecord> read_csv(const Path& path);

}  // namespace shardtune::search
