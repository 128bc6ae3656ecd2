#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include "runner/search/domain.hpp"

namespace shardtune::search {

// Finds candidates, at random or near a point, without listing a large domain.
class Sampler {
 public:
  Sampler(Domain domain, std::uint64_t seed);

  [[nodiscard]] const Domain& domain() const { return domain_; }

  // Candidates from all over the domain, in random order: all of them, if it is small enough to list.
  [[nodiscard]] const std::vector<Point>& stock() const { return stock_; }

  [[nodiscard]] std::size_t free_parameters() const { return free_.size(); }

  // Whether the point is in the product of the parameters' values, be it a candidate or not.
  [[nodiscard]] bool spans(const Point& point) const;

  // Up to `count` candidates, which may repeat.
  std::vector<Point> draw(std::size_t count);

  // Candidates that differ in one parameter, or in two where a constraint forbids changing the one alone.
  std::vector<Point> neighbours(const Point& point);

 private:
  int below(std::size_t bound);
  void list(std::size_t limit);
  void sample();
  std::vector<int> positions_to_try(std::size_t parameter, int current);
  std::optional<Point> move(Point point, std::size_t parameter, int position);

  Domain domain_;
  std::mt19937_64 random_;
  std::vector<std::size_t> free_;  // the parameters with more than one value
  std::vector<Point> stock_;
  bool complete_ = false;
  std::size_t next_ = 0;
};

}  // namespace shardtune::search
