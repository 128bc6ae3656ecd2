#pragma once

#include <optional>
#include <span>

#include "generator/import/measurements.hpp"

namespace shardtune::importing {

// One candidate on one workload.
struct Figure {
  double rate = 0;     // items, or else iterations, per second
  double error = 0;    // the standard error of the rate, as a fraction; 0 if the rows do not tell
  double seconds = 0;  // of an iteration, or else of an item
};

// The median of the repetitions; without those, of the median rows; without those, of the mean rows.
// Nothing if there is none, or if one is not a positive, finite number.
std::optional<Figure> figure_of(std::span<const Sample> samples, bool by_items);

}  // namespace shardtune::importing
