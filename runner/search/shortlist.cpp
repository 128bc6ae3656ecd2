#include "runner/search/shortlist.hpp"

#include <algorithm>
#include <cmath>

namespace shardtune::search {
namespace {

constexpr std::size_t drawn = 200;
constexpr std::size_t climbers = 3;
constexpr int climbs = 2;
constexpr std::size_t kept = 100;
constexpr std::size_t usual_round = 4;

// Kernels' times have cliffs and spikes that a Gaussian thinks impossible, so the model's doubt is taken larger.
constexpr float doubt = 2;

// However well other slots know a candidate, a register more or less moves it by this fraction of its time.
constexpr float ruggedness = 0.02F;
constexpr float most_ruggedness = 0.3F;  // in costs, or a flat slot would never be done with

constexpr float tie = 0.03F;  // as a fraction of the best time
constexpr std::size_t most_ties = 4;

float doubt_in(Shortlist::Temper temper, const Lessons& lessons) {
  if (temper == Shortlist::Temper::trusting) return 1;
  float raised = doubt;
  for (std::size_t i = 1; temper == Shortlist::Temper::restless && i <= most_ties && i < lessons.own; ++i) {
    if ((lessons.all[i].cost - lessons.all[0].cost) * lessons.unit < tie) ++raised;
  }
  return raised;
}

}  // namespace

Shortlist::Shortlist(Model& model, const Features& features, const Lessons& lessons, Sampler& sampler,
                     const Situation& situation)
    : doubt_(doubt_in(situation.temper, lessons)) {
  const bool borrows = lessons.own < lessons.all.size();
  if (borrows) least_deviation_ = std::min(ruggedness / lessons.unit, most_ruggedness);
  if (lessons.own > 0) best_cost_ = lessons.all.front().cost;
  for (const Point& point : situation.pending) {
    const Input input = features.of(point);
    suppose(model, input, model.beliefs({input}).front().mean);
  }

  std::set<Point> listed = situation.taken;
  const auto add = [&](std::vector<Point> points, bool local) {
    const std::size_t first = entries_.size();
    for (Point& point : points) {
      if (!listed.insert(point).second) continue;
      Input input = features.of(point);
      entries_.push_back({std::move(point), std::move(input), local});
    }
    rank(model, first);
  };

  for (std::size_t i = 0; i < std::min(climbers, lessons.own); ++i) {
    add(sampler.neighbours(lessons.all[i].point), i == 0);
  }
  // Where this slot's constraints rule out the centre or another slot's winner, some of its neighbours remain.
  if (situation.centre) add(sampler.neighbours(*situation.centre), false);
  if (borrows) add(sampler.neighbours(lessons.all[lessons.own].point), false);
  std::vector<Point> elsewhere = sampler.draw(drawn);
  for (std::size_t i = lessons.own; i < lessons.all.size(); ++i) {
    if (auto settled = sampler.domain().settle(lessons.all[i].point)) elsewhere.push_back(std::move(*settled));
  }
  add(std::move(elsewhere), false);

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
  std::vector<float> gains;
  for (const Entry& entry : entries_) gains.push_back(gain_of(entry.belief, doubt) * lessons.unit);
  std::ranges::sort(gains, std::greater());
  for (std::size_t i = 0; i < std::min(usual_round, gains.size()); ++i) promise_ += gains[i];
}

float Shortlist::gain_of(const Belief& belief, float scale) const {
  if (!best_cost_) return -belief.mean;
  return Belief{belief.mean, scale * std::hypot(belief.deviation, least_deviation_)}.expected_gain(*best_cost_);
}

void Shortlist::suppose(Model& model, const Input& input, float cost) {
  model.suppose(input, cost);
  best_cost_ = std::min(best_cost_.value_or(cost), cost);
}

void Shortlist::rank(const Model& model, std::size_t first) {
  std::vector<Input> inputs;
  for (std::size_t i = first; i < entries_.size(); ++i) inputs.push_back(entries_[i].input);
  for (const Belief& belief : model.beliefs(inputs)) {
    Entry& entry = entries_[first++];
    entry.belief = belief;
    entry.gain = gain_of(belief, doubt_);
  }
  std::ranges::stable_sort(entries_, std::greater(), &Entry::gain);
}

Point Shortlist::take(Model& model, bool local) {
  auto chosen = local ? std::ranges::find_if(entries_, &Entry::local) : entries_.begin();
  if (chosen == entries_.end()) chosen = entries_.begin();
  Entry entry = std::move(*chosen);
  entries_.erase(chosen);
  suppose(model, entry.input, entry.belief.mean);
  rank(model, 0);
  return std::move(entry.point);
}

}  // namespace shardtune::search
