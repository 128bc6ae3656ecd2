#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/files.hpp"

namespace shardtune::importing {

// A JSON object as text by path: {"sort": {"bs": 256}} is sort.bs = "256".
using Fields = std::map<std::string, std::string>;

// The figures of one row.
struct Reading {
  enum class Kind : std::uint8_t { repetition, median, mean, deviation, other_aggregate, failed };

  double items_per_second = 0;
  double seconds = 0;
  float noise = 0;  // as a fraction, if the row says
  std::uint16_t repetitions = 1;
  Kind kind = Kind::repetition;
  bool has_items = false;
};

struct Row {
  std::uint32_t subject = 0;
  std::uint32_t config = 0;
  Reading reading;
};

// A file of Google Benchmark's with JSON names, or of primbench's. Rows share the parts of their names.
struct ResultFile {
  bool is_shard_file = false;  // then nothing else is filled in
  bool cut_off = false;
  std::string architecture;
  std::string model;
  std::string size;
  std::string compiler;
  std::vector<Fields> subjects;  // what was measured: all of a name but its cfg
  std::vector<Fields> configs;   // cfg.bs and so on, or cfg alone
  std::vector<Row> rows;
  std::size_t unnamed_rows = 0;  // their names are not JSON
  std::string first_unnamed;
};

// Streams the file, which may be a pipe. Errors do not name it.
ResultFile read_result_file(const Path& path);

}  // namespace shardtune::importing
