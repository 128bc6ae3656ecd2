#include "runner/search/sampler.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace shardtune::search {
namespace {

constexpr double max_listing_cost = 200'000;
constexpr int max_draws = 1'000'000;
constexpr std::size_t sample_size = 2000;
constexpr int repair_attempts = 8;

// Of a long list of values, a neighbourhood takes this many on either side, and as many from anywhere.
constexpr int reach = 12;

}  // namespace

Sampler::Sampler(Domain domain, std::uint64_t seed) : domain_(std::move(domain)), random_(seed) {
  for (std::size_t i = 0; i < domain_.values.size(); ++i) {
    if (domain_.values[i].size() > 1) free_.push_back(i);
  }
  if (domain_.listing_cost <= max_listing_cost) {
    list(std::numeric_limits<std::size_t>::max());
  } else {
    sample();
    // Listing prunes at the first broken constraint, so it can find what chance cannot.
    if (stock_.empty()) list(sample_size);
  }
  // The standard's shuffle and distributions differ between libraries; its engines do not.
  for (std::size_t i = stock_.size(); i > 1; --i) std::swap(stock_[i - 1], stock_[below(i)]);
}

int Sampler::below(std::size_t bound) { return static_cast<int>(random_() % bound); }

void Sampler::list(std::size_t limit) {
  domain_.for_each([&](const Point& point) {
    stock_.push_back(point);
    return stock_.size() < limit;
  });
  complete_ = stock_.size() < limit;
}

void Sampler::sample() {
  std::set<Point> found;
  Point point(domain_.values.size());
  for (int draws = 0; draws < max_draws && found.size() < sample_size; ++draws) {
    for (const std::size_t parameter : free_) point[parameter] = below(domain_.values[parameter].size());
    if (auto settled = domain_.settle(point)) found.insert(std::move(*settled));
  }
  stock_.assign(found.begin(), found.end());
}

bool Sampler::spans(const Point& point) const {
  const auto listed = [](int position, const std::vector<Value>& values) {
    return position >= 0 && position < std::ssize(values);
  };
  return std::ranges::equal(point, domain_.values, listed);
}

std::vector<Point> Sampler::draw(std::size_t count) {
  std::vector<Point> points;
  while (points.size() < std::min(count, stock_.size())) {
    Point& point = stock_[next_++ % stock_.size()];
    points.push_back(point);
    if (complete_) continue;
    // A step of a random walk renews the stock far more cheaply than drawing again.
    const std::size_t parameter = free_[below(free_.size())];
    if (auto moved = move(point, parameter, below(domain_.values[parameter].size()))) point = std::move(*moved);
  }
  return points;
}

std::vector<int> Sampler::positions_to_try(std::size_t parameter, int current) {
  const int size = static_cast<int>(domain_.values[parameter].size());
  const bool few = size <= 3 * reach;
  std::vector<int> positions;
  const int end = few ? size : std::min(size, current + reach + 1);
  for (int position = few ? 0 : std::max(0, current - reach); position < end; ++position) positions.push_back(position);
  for (int i = 0; !few && i < reach; ++i) positions.push_back(below(size));
  std::erase(positions, current);
  return positions;
}

std::optional<Point> Sampler::move(Point point, std::size_t parameter, int position) {
  point[parameter] = position;
  std::optional<Point> settled = domain_.settle(point);
  for (int attempt = 0; !settled && attempt < repair_attempts; ++attempt) {
    const std::size_t other = free_[below(free_.size())];
    if (other == parameter) continue;
    Point repaired = point;
    repaired[other] = below(domain_.values[other].size());
    settled = domain_.settle(std::move(repaired));
  }
  return settled;
}

std::vector<Point> Sampler::neighbours(const Point& point) {
  std::vector<Point> points;
  for (const std::size_t parameter : free_) {
    for (const int position : positions_to_try(parameter, point[parameter])) {
      if (auto moved = move(point, parameter, position)) points.push_back(std::move(*moved));
    }
  }
  return points;
}

}  // namespace shardtune::search
