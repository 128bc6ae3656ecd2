#pragma once

#include <set>
#include <vector>

#include "runner/search/lessons.hpp"
#include "runner/search/prior.hpp"
#include "runner/search/sampler.hpp"

namespace shardtune::search {

// The untried candidates that promise most, as one fit of the model sees them.
class Shortlist {
 public:
  // The model must have been fitted to the lessons.
  Shortlist(const Model& model, const Prior& prior, const Lessons& lessons, Sampler& sampler,
            const std::set<Point>& taken);

  [[nodiscard]] bool empty() const { return entries_.empty(); }

  // What the first entry was expected to gain before any was taken, as a fraction of the best time.
  [[nodiscard]] float promise() const { return promise_; }

  // Removes the most promising entry; if `local`, the most promising neighbour of the best point, where there is one.
  // The model then supposes that it turned out as expected, so that the next entry asks another question.
  Point take(Model& model, bool local);

 private:
  struct Entry {
    Point point;
    Input input;
    bool local = false;
    float mean = 0;
    float gain = 0;
  };

  // Judges the entries from `first` on, and sorts all.
  void rank(const Model& model, std::size_t first);

  std::vector<Entry> entries_;
  float best_cost_;
  float promise_ = 0;
};

}  // namespace shardtune::search
