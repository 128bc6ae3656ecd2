#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "runner/search/shortlist.hpp"

namespace shardtune::search {

// What is known from elsewhere. Points that are not in the domain do no harm.
struct Hints {
  std::vector<Point> starts;  // all are proposed first, in order
  std::vector<Trace> traces;  // of similar slots or other targets, the most similar first; four are used
};

// Chooses which candidates of one slot to measure. The same seed and calls give the same answers.
class GuidedSearch {
 public:
  GuidedSearch(Domain domain, std::uint64_t seed, const Hints& hints = {});

  // Candidates that were neither proposed nor observed before. Fewer than `count` only if no more can be found.
  std::vector<Point> propose(std::size_t count);

  // Nothing stands for a failure. The point need not have been proposed; a second observation replaces the first.
  void observe(const Point& point, std::optional<double> seconds);

  // Whether more candidates are likely to pay. Ask between rounds: it prepares the next one.
  [[nodiscard]] bool worth_continuing();

 private:
  [[nodiscard]] std::optional<Point> first_untaken(const std::vector<Point>& points) const;
  [[nodiscard]] std::size_t observations_since_gain() const;
  std::optional<Point> next();
  std::optional<Point> opening();
  bool prepare_shortlist();

  Sampler sampler_;
  Prior prior_;
  Model model_;
  std::vector<Point> starts_;
  Trace observed_;
  std::set<Point> taken_;
  std::optional<Shortlist> shortlist_;  // until the next observation
  std::size_t learnt_from_ = 0;
};

}  // namespace shardtune::search
