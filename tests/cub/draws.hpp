#pragma once

#include <random>

#include "core/space.hpp"

namespace shardtune::test {

inline std::optional<Point> draw_once(const Space& space, std::mt19937& random) {
  Point point;
  for (const Parameter& parameter : space.parameters())
    point.push_back(static_cast<int>(random() % parameter.choices.size()));
  return space.settle(point);
}

inline Point draw(const Space& space, std::mt19937& random) {
  for (int attempt = 0; attempt < 100000; ++attempt) {
    if (const auto point = draw_once(space, random)) return *point;
  }
  fail("the space has next to no candidates");
}

}  // namespace shardtune::test
