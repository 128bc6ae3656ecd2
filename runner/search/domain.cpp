#include "runner/search/domain.hpp"

namespace shardtune::search {

Domain domain_of(const Space& space) {
  Domain domain{.settle = [&space](Point point) { return space.settle(std::move(point)); },
                .for_each = [&space](const auto& visit) { space.for_each(visit); },
                .listing_cost = space.upper_bound()};
  for (const Parameter& parameter : space.parameters()) {
    std::vector<Value>& values = domain.values.emplace_back();
    for (const Choice& choice : parameter.choices) values.push_back(choice.value);
  }
  return domain;
}

std::size_t differences(const Point& a, const Point& b) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < a.size(); ++i) count += a[i] != b[i] ? 1 : 0;
  return count;
}

}  // namespace shardtune::search
