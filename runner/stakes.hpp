#pragma once

#include <functional>

#include "core/study.hpp"
#include "core/trial.hpp"

namespace shardtune {

// What a challenger has to do to take a slot.
//
// An entry is harder to replace than a default that was never tuned. Otherwise a candidate that just
// missed a bar last time could just clear it now, and retuning an unchanged tree would give a diff.
struct Stakes {
  Candidate incumbent;
  Candidate default_candidate;
  double first_gain = 0;   // the least gain that counts, as a fraction
  bool has_entry = false;  // the slot has been tuned for this target before
  double max_loss = usual_max_loss;

  [[nodiscard]] double min_gain() const { return has_entry ? 2 * first_gain : first_gain; }

  [[nodiscard]] bool is_baseline(const Candidate& candidate) const {
    return candidate == incumbent || candidate == default_candidate;
  }

  // How many times as slow as `baseline` the challenger is on one workload.
  using Slowdown = std::function<double(const Trial& baseline, std::size_t workload)>;

  // Whether the challenger gives up too much on some workload. The default, if it works, counts as
  // well, so that small losses do not add up over several retunings.
  [[nodiscard]] bool loses_somewhere(const Trial& holder, const Trial* standard, const Slowdown& slowdown) const {
    for (std::size_t workload = 0; workload < holder.timings.size(); ++workload) {
      const double loss = slowdown(holder, workload) - 1;
      if (loss > max_loss) return true;
      if (has_entry && loss > 0 && standard != nullptr && slowdown(*standard, workload) - 1 > max_loss / 2) return true;
    }
    return false;
  }
};

}  // namespace shardtune
