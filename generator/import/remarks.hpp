#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>

namespace shardtune::importing {

// What an import has to tell. The containers are sorted, so the order of the files does not show.
struct Remarks {
  std::set<std::string> gaps;  // these stop the run, unless the user asks for what there is
  std::set<std::string> warnings;
  std::map<std::string, std::size_t> unused_rows;  // how many, by cause

  void merge(Remarks other) {
    gaps.merge(other.gaps);
    warnings.merge(other.warnings);
    for (const auto& [cause, rows] : other.unused_rows) unused_rows[cause] += rows;
  }
};

}  // namespace shardtune::importing
