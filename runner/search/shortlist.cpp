#include "runner/search/shortlist.hpp"

#include <algorithm>

namespace shardtune::search {
namespace {

constexpr std::size_t drawn = 200;
constexpr std::size_t climbers = 3;
constexpr int climbs = 2;
constexpr std::size_t kept = 100;

// Kernels' times have cliffs and spikes that a Gaussian thinks impossible, so the model's doubt is taken larger.
constexpr float doubt = 2;

}  // namespace

Shortlist::Shortlist(const Model& model, const Prior& prior, const Lessons& lessons, Sampler& sampler,
                     const std::set<Point>& taken)
    : best_cost_(lessons.costs.front()) {
  std::set<Point> listed;
  const auto add = [&](std::vector<Point> points, bool local) {
    std::erase_if(points, [&](const Point& point) { return taken.contains(point) || !listed.insert(point).second; });
    std::vector<Input> inputs = prior.inputs(points);
    const std::size_t first = entries_.size();
    for (std::size_t i = 0; i < points.size(); ++i) {
      entries_.push_back({std::move(points[i]), std::move(inputs[i]), local});
    }
    rank(model, first);
  };

  for (std::size_t i = 0; i < std::min(climbers, lessons.points.size()); ++i) {
    add(sampler.neighbours(lessons.points[i]), i == 0);
  }
  add(sampler.draw(drawn), false);

  // A large domain's most promising point is never drawn by chance, so climb to it.
  std::set<Point> climbed;
  for (int climb = 0; climb < climbs; ++climb) {
    std::vector<Point> bases;
    for (const Entry& entry : entries_) {
      if (bases.size() < climbers && climbed.insert(entry.point).second) bases.push_back(entry.point);
    }
    for (const Point& base : bases) add(sampler.neighbours(base), false);
  }

  if (entries_.size() > kept) {
    const auto distant = [](const Entry& entry) { return !entry.local; };
    entries_.erase(std::remove_if(entries_.begin() + kept, entries_.end(), distant), entries_.end());
  }
  if (!empty()) promise_ = entries_.front().gain * lessons.unit;
}

void Shortlist::rank(const Model& model, std::size_t first) {
  std::vector<Input> inputs;
  for (std::size_t i = first; i < entries_.size(); ++i) inputs.push_back(entries_[i].input);
  for (const Belief& belief : model.beliefs(inputs)) {
    Entry& entry = entries_[first++];
    entry.mean = belief.mean;
    entry.gain = Belief{belief.mean, doubt * belief.deviation}.expected_gain(best_cost_);
  }
  std::ranges::stable_sort(entries_, std::greater(), &Entry::gain);
}

Point Shortlist::take(Model& model, bool local) {
  auto chosen = local ? std::ranges::find_if(entries_, &Entry::local) : entries_.begin();
  if (chosen == entries_.end()) chosen = entries_.begin();
  Entry entry = std::move(*chosen);
  entries_.erase(chosen);
  model.suppose(entry.input, entry.mean);
  best_cost_ = std::min(best_cost_, entry.mean);
  rank(model, 0);
  return std::move(entry.point);
}

}  // namespace shardtune::search
