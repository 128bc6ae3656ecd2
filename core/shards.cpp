#include "core/shards.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace shardtune {
namespace {

double estimated_candidates(const Space& space) {
  constexpr int countable = 20'000;
  constexpr int samples = 2'000;
  double found = 0;
  if (space.upper_bound() <= countable) {
    space.for_each([&](const Point& /*point*/) { return ++found > 0; });
    return found;
  }
  std::mt19937_64 random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): every node must draw the same points
  for (int i = 0; i < samples; ++i) {
    Point point;
    for (const Parameter& parameter : space.parameters())
      point.push_back(static_cast<int>(random() % parameter.choices.size()));
    found += space.settle(point) == point ? 1 : 0;
  }
  return std::max(found, 0.5) / samples * space.upper_bound();
}

}  // namespace

std::string Slot::name() const { return selectors.empty() ? study->name : study->name + " " + describe(selectors); }

std::vector<int> balance(const std::vector<double>& costs, int shards) {
  std::vector<std::size_t> order(costs.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return costs[i]; });
  std::vector<double> loads(static_cast<std::size_t>(shards));
  std::vector<int> assigned(costs.size());
  for (const std::size_t i : order) {
    const auto lightest = std::ranges::min_element(loads);
    *lightest += costs[i];
    assigned[i] = static_cast<int>(lightest - loads.begin());
  }
  return assigned;
}

std::vector<Slot> planned_slots(const Plan& plan) {
  std::vector<Slot> slots;
  std::vector<double> costs;
  for (const auto& [study, toolchain] : plan.studies) {
    if (!toolchain) continue;
    const std::vector<Assignment> selected = slots_of(study, toolchain->limits);
    if (selected.empty()) fail("study {}: its constraints leave no slot", study.name);
    for (const Assignment& selectors : selected) {
      Slot& slot = slots.emplace_back(Slot{&study, &*toolchain, selectors});
      slot.cost = estimated_candidates(slot.space());
      if (slot.cost == 0) fail("{}: the constraints leave no candidate", slot.name());
      costs.push_back(slot.cost);
    }
  }
  const std::vector<int> shards = balance(costs, plan.shards);
  for (std::size_t i = 0; i < slots.size(); ++i) slots[i].shard = shards[i];
  return slots;
}

}  // namespace shardtune
