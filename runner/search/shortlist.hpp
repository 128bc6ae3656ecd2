#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "runner/search/features.hpp"
#include "runner/search/lessons.hpp"
#include "runner/search/sampler.hpp"

namespace shardtune::search {

// The untried candidates that promise most, as one fit of the model sees them.
class Shortlist {
 public:
  // How far to look beyond what the model expects.
  enum class Temper : std::uint8_t {
    trusting,  // takes the model at its word
    doubting,
    restless,  // doubts more with each candidate that ties with the best
  };

  struct Situation {
    const std::set<Point>& taken;
    std::vector<Point> pending;  // taken, and not yet observed
    std::optional<Point> centre;
    Temper temper = Temper::doubting;
  };

  // The model must have been fitted to the lessons.
  Shortlist(Model& model, const Features& features, const Lessons& lessons, Sampler& sampler,
            const Situation& situation);

  [[nodiscard]] bool empty() const { return entries_.empty(); }

  // What a round of the first entries promised before any was taken, as a fraction of the best time.
  [[nodiscard]] float promise() const { return promise_; }

  // Removes the most promising entry; if `local`, the most promising neighbour of the best point, where there is one.
  // The model then supposes that it turned out as expected, so that the next entry asks another question.
  Point take(Model& model, bool local);

 private:
  struct Entry {
    Point point;
    Input input;
    bool local = false;
    Belief belief;
    float gain = 0;
  };

  [[nodiscard]] float gain_of(const Belief& belief, float scale) const;
  void suppose(Model& model, const Input& input, float cost);

  // Judges the entries from `first` on, and sorts all.
  void rank(const Model& model, std::size_t first);

  std::vector<Entry> entries_;
  std::optional<float> best_cost_;
  float doubt_;
  float least_deviation_ = 0;
  float promise_ = 0;
};

}  // namespace shardtune::search
