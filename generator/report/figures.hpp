// What the page and the summary both work out from the results.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/shard_file.hpp"

namespace shardtune {

struct MeanGain {
  double gain = 1;
  double noise = 0;  // as a fraction
  std::size_t slots = 1;
};

// The geometric mean over the slots that have such a gain, if any has.
std::optional<MeanGain> mean_gain(const std::vector<const Verdict*>& verdicts, std::optional<double> Verdict::* gain);

// A winner's value that is the last in its range, so that a better one may lie beyond.
struct Edge {
  std::string parameter;
  std::int64_t value = 0;
  bool highest = false;
};

std::vector<Edge> edges_of(const Outline& outline, const SlotResult& slot);

}  // namespace shardtune
