#pragma once

#include <cstdint>
#include <vector>

#include "generator/import/library_study.hpp"
#include "generator/import/tokens.hpp"

namespace shardtune::importing {

// The types or constants that one selector may have.
struct Extent {
  static constexpr unsigned plain = 1;
  static constexpr unsigned floating = 2;
  static constexpr unsigned exact = 4;  // the selector's exact type

  unsigned kinds = plain | floating | exact;
  std::int64_t above = 0;  // the size of a type, or the value of a constant, is in (above, most]
  std::int64_t most = INT64_MAX;

  bool operator==(const Extent&) const = default;
};

using Box = std::vector<Extent>;  // an extent for each selector

Box box_of(const Study& study, const Classes& slot);
bool overlap(const Box& one, const Box& other);
bool covers(const Box& outer, const Box& inner);

// Where an entry of a header may apply.
struct Region {
  Box box;
  std::vector<Box> holes;
  bool understood = true;  // otherwise the condition also asks for something that is no class

  [[nodiscard]] bool reaches(const Box& slot) const;
};

// Of a C++ condition over the study's selectors.
Region region_of(const Study& study, Tokens condition);

}  // namespace shardtune::importing
