#pragma once

#include <vector>

#include "runner/search/domain.hpp"

namespace shardtune::search {

// A trace in the form that a model learns from, best first.
struct Lessons {
  std::vector<Point> points;

  // Of mean 0 and variance 1, whatever the scale of the times. They tell good candidates apart, and hardly bad ones.
  std::vector<float> costs;

  // The fraction of the best time that one unit of cost is worth, near the best.
  float unit = 0;
};

// Empty if nothing in the trace succeeded. Of a long trace, only the best and the latest are kept.
Lessons lessons_of(const Trace& trace);

}  // namespace shardtune::search
