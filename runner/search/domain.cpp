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

}  // namespace shardtune::search
