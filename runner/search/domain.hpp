#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/space.hpp"

namespace shardtune::search {

// What a search chooses from. It says which points exist, and nothing about their times.
struct Domain {
  std::vector<std::vector<Value>> values;  // of each parameter

  // The point with absent parameters at rest, or nothing if it is no candidate.
  std::function<std::optional<Point>(Point)> settle;

  // Calls its argument with each candidate, until that returns false.
  std::function<void(const std::function<bool(const Point&)>&)> for_each;

  // The most steps that `for_each` can take, which may be far more than there are candidates.
  double listing_cost = 0;
};

// The space must outlive the domain.
Domain domain_of(const Space& space);

// A point and what became of it.
struct Observation {
  Point point;
  std::optional<double> seconds;  // nothing if the candidate failed

  bool operator==(const Observation&) const = default;
};

// Observations whose times share a scale: one slot on one device.
using Trace = std::vector<Observation>;

// What a search found in another slot, or on another device.
struct Precedent {
  static constexpr double another_device = 6;

  Trace trace;
  double unlikeness = another_device;  // a first guess, which the times correct: 1 is a type of twice the size

  bool operator==(const Precedent&) const = default;
};

}  // namespace shardtune::search
