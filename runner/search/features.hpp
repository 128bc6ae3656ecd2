#pragma once

#include <optional>
#include <vector>

#include "runner/search/domain.hpp"
#include "runner/search/model.hpp"

namespace shardtune::search {

// The ways in which candidates can be alike: the same value, a near value, being a power of two, and the product of
// the sizes, as block size times items per thread is a tile.
class Features {
 public:
  // The sample shows which range of each feature the constraints leave.
  Features(const std::vector<std::vector<Value>>& values, const std::vector<Point>& sample);

  [[nodiscard]] const std::vector<Relevance>& relevances() const { return relevances_; }

  // The expected costs are rules of thumb, here given a weight. They rise with the number of sizes that are no power of
  // two, and with the way from the centre, a point known to be good.
  void expect(const std::optional<Point>& centre, float weight);

  [[nodiscard]] Input of(const Point& point) const;

 private:
  struct Term {
    std::size_t parameter = 0;
    std::vector<float> by_position;
  };

  struct Sum {
    std::vector<Term> terms;
    float low = 0;
    float range = 1;

    [[nodiscard]] float at(const Point& point) const;
  };

  // Each is by position, and empty where it does not apply.
  struct Dimension {
    std::size_t parameter = 0;
    std::size_t count = 0;
    std::vector<float> logarithms, unevenness;
  };

  void add(Sum sum, float relevance);
  void add_scaled(std::vector<Term> terms, float relevance, const std::vector<Point>& sample);

  std::vector<Dimension> dimensions_;
  std::vector<Sum> sums_;
  std::vector<Relevance> relevances_;
  Sum expected_cost_;
};

}  // namespace shardtune::search
