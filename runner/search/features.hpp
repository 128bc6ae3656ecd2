#pragma once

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

  // Expects a cost that rises with the number of sizes that are no power of two.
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

  void add(Sum sum, float relevance);
  void add_scaled(std::vector<Term> terms, float relevance, const std::vector<Point>& sample);

  std::vector<Sum> sums_;
  std::vector<Relevance> relevances_;
  Sum uneven_sizes_;
};

}  // namespace shardtune::search
