#pragma once

#include <cmath>
#include <random>

#include "runner/search/guided_search.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::search {

using Landscape = std::function<std::optional<double>(const Point&)>;

// A slot of a study without selectors.
class MadeUpSlot {
 public:
  explicit MadeUpSlot(const std::string& members) : study_(test::make_study(members)), space_(study_, {}, {}) {}
  MadeUpSlot(const MadeUpSlot&) = delete;

  [[nodiscard]] Domain domain() const { return domain_of(space_); }

  [[nodiscard]] Trace measure_all(const Landscape& landscape) const {
    Trace trace;
    space_.for_each([&](const Point& point) {
      trace.push_back({point, landscape(point)});
      return true;
    });
    return trace;
  }

 private:
  Study study_;
  Space space_;
};

// 320 candidates.
inline const std::string tiled = R"(
  "parameters": [{"name": "bs", "choices": [{"value": "64"}, {"value": "128"}, {"value": "256"},
                                            {"value": "512"}, {"value": "1024"}]},
                 {"name": "ipt", "range": [1, 32, 1]},
                 {"name": "method", "choices": [{"value": "plain"}, {"value": "staged"}]}])";

// Over `tiled`: a best tile and block size, a better method, bank conflicts for even ipt, and failure for large tiles.
inline Landscape tiled_landscape(unsigned seed) {
  std::mt19937 random(seed);
  const auto between = [&](double low, double high) { return low + (high - low) * (random() % 1000) / 1000; };
  const double tile = between(10, 13), block = between(6, 9), method = between(-0.1, 0.1), conflict = between(0, 0.06);
  return [=](const Point& point) -> std::optional<double> {
    const double log_bs = 6 + point[0], log_tile = log_bs + std::log2(point[1] + 1);
    if (log_tile > 13) return std::nullopt;
    return 1e-3 * std::exp(0.06 * std::pow(log_tile - tile, 2) + 0.02 * std::pow(log_bs - block, 2) +
                           method * point[2] + conflict * (point[1] % 2));
  };
}

inline double best_of(const Trace& trace) {
  double best = INFINITY;
  for (const Observation& seen : trace) best = std::min(best, seen.seconds.value_or(INFINITY));
  return best;
}

enum class Until { budget, done };

// Returns the true times, while the search sees them with noise of 1%.
inline Trace run(GuidedSearch& search, const Landscape& landscape, std::size_t budget, Until until = Until::budget) {
  std::mt19937 random(1);
  Trace trace;
  while (trace.size() < budget && (until == Until::budget || search.worth_continuing())) {
    const std::vector<Point> round = search.propose(4);
    if (round.empty()) break;
    for (const Point& point : round) {
      std::optional<double> seconds = trace.emplace_back(Observation{point, landscape(point)}).seconds;
      if (seconds) *seconds *= 0.983 + 0.034 * (random() % 1000) / 1000;
      search.observe(point, seconds);
    }
  }
  return trace;
}

}  // namespace shardtune::search
