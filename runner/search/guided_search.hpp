#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "runner/search/shortlist.hpp"

namespace shardtune::search {

// What is known from elsewhere. Points that are not in the domain do no harm.
struct Hints {
  std::vector<Point> starts;  // good guesses: all are proposed first, in order, and the search works outwards from them
  std::vector<Precedent> precedents;
};

// Chooses which candidates of one slot to measure. The same seed and calls give the same answers.
class GuidedSearch {
 public:
  GuidedSearch(Domain domain, std::uint64_t seed, const Hints& hints = {});

  // Replaces the precedents, at any time.
  void consult(std::vector<Precedent> precedents);

  // Candidates that were neither proposed nor observed before. Fewer than `count` only if no more can be found.
  std::vector<Point> propose(std::size_t count);

  // Nothing stands for a failure. The point need not have been proposed; a second observation replaces the first.
  void observe(const Point& point, std::optional<double> seconds);

  // Whether more candidates are likely to pay. Ask between rounds: it prepares the next one.
  [[nodiscard]] bool worth_continuing();

  // The fraction of the best time that one more round may save. It is generous, and 1 while there is too little to
  // tell.
  [[nodiscard]] double promise();

 private:
  [[nodiscard]] std::optional<Point> first_untaken() const;
  [[nodiscard]] std::optional<Point> next_start() const;
  [[nodiscard]] std::size_t observations_since_gain() const;
  std::optional<Point> next();
  std::optional<Point> opening();
  [[nodiscard]] bool has_close_precedent() const;
  [[nodiscard]] bool has_only_remote_precedents() const;
  [[nodiscard]] std::optional<Point> centre_among(const Lessons& lessons) const;
  void reset_model();
  void fit(const Lessons& lessons);
  bool prepare_shortlist();

  Sampler sampler_;
  Features features_;
  Model model_;
  std::vector<Point> starts_;
  std::vector<Precedent> precedents_;
  bool borrowing_ = false;  // whether the model learns from them
  Trace observed_;
  std::set<Point> taken_;
  std::optional<Shortlist> shortlist_;  // until the next observation
  std::size_t learnt_from_ = 0;         // how many observations the settings last saw
};

}  // namespace shardtune::search
