#include "core/space.hpp"

#include <algorithm>
#include <cmath>

namespace shardtune {
namespace {

void set_selectors(const Conditions& conditions, const Study& study, const Assignment& slot) {
  for (const Axis& selector : study.selectors)
    *conditions.variable(selector) = conditions.number_of(slot.at(selector.name));
}

// The position of the last parameter that the condition names.
std::optional<std::size_t> last_parameter(const Conditions& conditions, std::size_t condition, const Study& study) {
  for (std::size_t i = study.parameters.size(); i-- > 0;) {
    if (conditions.uses(condition, study.parameters[i].name)) return i;
  }
  return std::nullopt;
}

}  // namespace

void Space::Dimension::set(bool exists, int position) const {
  *variable = exists ? numbers[static_cast<std::size_t>(position)] : resting_number;
}

Space::Space(const Study& study, const Assignment& slot, const Limits& limits)
    : study_(&study), conditions_(study, limits) {
  set_selectors(conditions_, study, slot);
  for (const Parameter& parameter : study.parameters) {
    Dimension& dimension = dimensions_.emplace_back();
    dimension.variable = conditions_.variable(parameter);
    dimension.resting_number = conditions_.number_of(parameter.fallback);
    for (const Choice& choice : parameter.choices) dimension.numbers.push_back(conditions_.number_of(choice.value));
    if (parameter.when.empty()) continue;
    dimension.when = conditions_.add(parameter.when);
    if (const auto last = last_parameter(conditions_, *dimension.when, study);
        last && *last + 1 >= dimensions_.size()) {
      fail("study {}: the WHEN of {} names {}; declare that parameter first", study.name, parameter.name,
           study.parameters[*last].name);
    }
  }
  for (const std::string& expression : study.constraints) {
    const std::size_t condition = conditions_.add(expression);
    dimensions_[last_parameter(conditions_, condition, study).value_or(0)].constraints.push_back(condition);
  }
}

bool Space::exists(const Dimension& dimension) const { return !dimension.when || conditions_.holds(*dimension.when); }

bool Space::satisfied(const Dimension& dimension) const {
  return std::ranges::all_of(dimension.constraints,
                             [&](std::size_t condition) { return conditions_.holds(condition); });
}

double Space::upper_bound() const {
  double product = 1;
  for (const Dimension& dimension : dimensions_) product *= static_cast<double>(dimension.numbers.size());
  return product;
}

std::optional<Point> Space::settle(Point point) const {
  for (std::size_t i = 0; i < dimensions_.size(); ++i) {
    const bool present = exists(dimensions_[i]);
    if (!present) point[i] = 0;
    dimensions_[i].set(present, point[i]);
    if (!satisfied(dimensions_[i])) return std::nullopt;
  }
  return point;
}

bool Space::descend(Point& point, std::size_t depth, const std::function<bool(const Point&)>& visit) const {
  if (depth == dimensions_.size()) return visit(point);
  const Dimension& dimension = dimensions_[depth];
  const bool present = exists(dimension);
  const int count = present ? static_cast<int>(dimension.numbers.size()) : 1;
  for (int position = 0; position < count; ++position) {
    point[depth] = position;
    dimension.set(present, position);
    if (satisfied(dimension) && !descend(point, depth + 1, visit)) return false;
  }
  return true;
}

void Space::for_each(const std::function<bool(const Point&)>& visit) const {
  Point point(dimensions_.size());
  descend(point, 0, visit);
}

Candidate Space::candidate_at(const Point& point) const {
  Candidate candidate;
  for (std::size_t i = 0; i < dimensions_.size(); ++i) {
    const Parameter& parameter = parameters()[i];
    const bool present = exists(dimensions_[i]);
    dimensions_[i].set(present, point[i]);
    candidate[parameter.name] =
        present ? parameter.choices[static_cast<std::size_t>(point[i])].value : parameter.fallback;
  }
  return candidate;
}

Point Space::positions_of(const Candidate& candidate) const {
  Point point;
  for (const Parameter& parameter : parameters()) {
    const Choice* choice = parameter.find(candidate.at(parameter.name));
    point.push_back(choice == nullptr ? 0 : static_cast<int>(choice - parameter.choices.data()));
  }
  return point;
}

std::optional<Point> Space::point_of(const Candidate& candidate) const {
  if (candidate.empty()) return std::nullopt;
  auto settled = settle(positions_of(candidate));
  return settled && candidate_at(*settled) == candidate ? settled : std::nullopt;
}

std::vector<Point> Space::starts() {
  std::vector<Point> points;
  for (const auto& expressions : study_->starts) {
    Point point = positions_of(study_->with_defaults({}));
    for (std::size_t i = 0; i < dimensions_.size(); ++i) dimensions_[i].set(true, point[i]);
    for (std::size_t i = 0; i < dimensions_.size(); ++i) {
      const auto expression = expressions.find(parameters()[i].name);
      if (expression == expressions.end()) continue;
      const double wanted = conditions_.value(conditions_.add(expression->second));
      const std::vector<double>& numbers = dimensions_[i].numbers;
      const auto nearest = std::ranges::min_element(numbers, {}, [&](double n) { return std::abs(n - wanted); });
      point[i] = static_cast<int>(nearest - numbers.begin());
      dimensions_[i].set(true, point[i]);
    }
    if (auto settled = settle(point)) points.push_back(std::move(*settled));
  }
  return points;
}

bool Space::allows(const Candidate& candidate) const {
  for (std::size_t i = 0; i < dimensions_.size() && !candidate.empty(); ++i) {
    *dimensions_[i].variable = conditions_.number_of(candidate.at(parameters()[i].name));
    if (!satisfied(dimensions_[i])) return false;
  }
  return true;
}

std::vector<Assignment> slots_of(const Study& study, const Limits& limits) {
  std::vector<std::vector<Choice>> lists;
  for (const Axis& selector : study.selectors) lists.push_back(selector.choices);
  std::vector<Assignment> slots;
  for (const std::vector<Choice>& choices : combinations(lists)) slots.push_back(study.slot_of(choices));
  Conditions conditions(study, limits);
  for (const std::string& expression : study.constraints) {
    const std::size_t condition = conditions.add(expression);
    if (last_parameter(conditions, condition, study)) continue;
    std::erase_if(slots, [&](const Assignment& slot) {
      set_selectors(conditions, study, slot);
      return !conditions.holds(condition);
    });
  }
  return slots;
}

}  // namespace shardtune
