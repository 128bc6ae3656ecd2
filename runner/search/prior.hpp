#pragma once

#include <vector>

#include "runner/search/features.hpp"

namespace shardtune::search {

// What is believed of a slot before it is measured. Each trace from elsewhere becomes a model, and that model's
// opinion one more feature, so that the slot's own times decide how far each trace is trusted.
class Prior {
 public:
  Prior(Features features, const std::vector<Trace>& traces);

  [[nodiscard]] const std::vector<Relevance>& relevances() const { return relevances_; }
  [[nodiscard]] std::vector<Input> inputs(const std::vector<Point>& points) const;

  // A few of the traces' best points, unlike each other. Empty if no trace had a time.
  [[nodiscard]] const std::vector<Point>& favourites() const { return favourites_; }

 private:
  struct Adviser {
    Model model;
    float range;  // of the costs that it learnt from
  };

  [[nodiscard]] std::vector<Input> plain_inputs(const std::vector<Point>& points) const;

  Features features_;
  std::vector<Adviser> advisers_;
  std::vector<Relevance> relevances_;
  std::vector<Point> favourites_;
};

}  // namespace shardtune::search
