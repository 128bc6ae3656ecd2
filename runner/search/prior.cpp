#include "runner/search/prior.hpp"

#include <algorithm>

#include "runner/search/lessons.hpp"

namespace shardtune::search {
namespace {

constexpr std::size_t max_advisers = 4;
constexpr std::size_t max_favourites = 4;
constexpr int steps_per_trace = 15;
constexpr Relevance opinion{.joint = 0.3F, .alone = 0.03F, .trend = 1};

// The share of the advisers' opinion that is believed from the start. One vendor's best can be another's worst.
constexpr float trust = 0.4F;

// The best point, then the best that are ever further from those before, as another device may favour another region.
std::vector<Point> favourites_in(const Lessons& lessons, std::size_t count) {
  std::size_t widest = 1;
  for (const Point& point : lessons.points) widest = std::max(widest, differences(point, lessons.points.front()));
  std::vector<Point> chosen;
  for (const Point& point : lessons.points) {
    const auto apart = [&](const Point& other) {
      return max_favourites * differences(point, other) >= chosen.size() * widest;
    };
    if (chosen.size() < count && std::ranges::all_of(chosen, apart)) chosen.push_back(point);
  }
  return chosen;
}

}  // namespace

Prior::Prior(Features features, const std::vector<Trace>& traces) : features_(std::move(features)) {
  std::vector<Lessons> usable;
  for (const Trace& trace : traces) {
    if (usable.size() == max_advisers) break;
    if (Lessons lessons = lessons_of(trace); !lessons.points.empty()) usable.push_back(std::move(lessons));
  }
  for (const Lessons& lessons : usable) {
    Model model(features_.relevances());
    model.fit(plain_inputs(lessons.points), lessons.costs, steps_per_trace);
    advisers_.push_back({std::move(model), std::max(lessons.costs.back() - lessons.costs.front(), 1.0F)});
    for (Point& point : favourites_in(lessons, max_favourites / usable.size())) favourites_.push_back(std::move(point));
  }
  // Which parameters matter carries over better than which values win.
  relevances_ = advisers_.empty() ? features_.relevances() : advisers_.front().model.relevances();
  relevances_.insert(relevances_.end(), advisers_.size(), opinion);
}

std::vector<Input> Prior::plain_inputs(const std::vector<Point>& points) const {
  std::vector<Input> inputs;
  for (const Point& point : points) inputs.push_back(features_.of(point));
  return inputs;
}

std::vector<Input> Prior::inputs(const std::vector<Point>& points) const {
  std::vector<Input> inputs = plain_inputs(points);
  std::vector<std::vector<float>> opinions;
  for (const Adviser& adviser : advisers_) opinions.push_back(adviser.model.means(inputs));
  for (std::size_t a = 0; a < advisers_.size(); ++a) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      inputs[i].features.push_back(opinions[a][i] / advisers_[a].range);
      inputs[i].expected_cost +=
          trust / static_cast<float>(advisers_.size()) * (opinions[a][i] - inputs[i].expected_cost);
    }
  }
  return inputs;
}

}  // namespace shardtune::search
