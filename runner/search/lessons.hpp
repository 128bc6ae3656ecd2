#pragma once

#include <vector>

#include "runner/search/domain.hpp"

namespace shardtune::search {

struct Lesson {
  Point point;

  // Of mean 0 and variance 1, whatever the scale of the times. It tells good candidates apart, and hardly bad ones.
  float cost = 0;

  int origin = 0;  // 0 for the slot's own, and from 1 for the precedents
};

// Traces in the form that a model learns from.
struct Lessons {
  std::vector<Lesson> all;  // by origin, and then best first
  std::size_t own = 0;

  // The fraction of the best time that one unit of cost is worth, near the best.
  float unit = 0;
};

// As many of the precedents as a model can afford, the most alike first.
std::vector<Precedent> worth_consulting(std::vector<Precedent> precedents);

// A trace in which nothing succeeded teaches nothing. Of a long one, only the best and the latest are kept.
Lessons lessons_of(const Trace& own, const std::vector<Precedent>& precedents);

}  // namespace shardtune::search
