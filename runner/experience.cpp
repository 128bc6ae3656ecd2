#include "runner/experience.hpp"

#include <cmath>

namespace shardtune {
namespace {

// In doublings of size, which is what moves a best tile. Being floating counts for less.
double unlikeness(const Slot& a, const Slot& b) {
  double distance = 0;
  for (const Axis& selector : a.study->selectors) {
    const Choice& x = *selector.find(a.selectors.at(selector.name));
    const Choice& y = *selector.find(b.selectors.at(selector.name));
    if (x.size > 0 && y.size > 0 && !x.exact && !y.exact) {
      distance += std::abs(std::log2(static_cast<double>(x.size) / y.size)) + (x.floating == y.floating ? 0 : 0.3);
    } else if (x.value != y.value) {
      distance += 1.5;
    }
  }
  return distance;
}

}  // namespace

void Experience::remember(const Slot& slot, search::Trace trace) {
  const std::scoped_lock lock(mutex_);
  traces_[&slot] = std::move(trace);
}

std::vector<search::Precedent> Experience::of_slots_like(const Slot& slot) const {
  const std::scoped_lock lock(mutex_);
  std::vector<search::Precedent> precedents;
  for (const auto& [other, trace] : traces_) {
    if (other != &slot && other->study == slot.study) precedents.push_back({trace, unlikeness(slot, *other)});
  }
  return precedents;
}

}  // namespace shardtune
