#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/conditions.hpp"
#include "core/study.hpp"

namespace shardtune {

// A candidate as a position in each parameter's list of values.
using Point = std::vector<int>;

// The candidates of one slot: the product of the parameters' values, less what the constraints remove.
// A parameter whose WHEN is false rests at position 0, and has its default as its value.
// One thread at a time may use a Space.
class Space {
 public:
  Space(const Study& study, const Assignment& slot, const Limits& limits);

  [[nodiscard]] const std::vector<Parameter>& parameters() const { return study_->parameters; }

  // The size of the product, which can be far too large to list.
  [[nodiscard]] double upper_bound() const;

  // The point with absent parameters at rest, or nothing if a constraint removes it.
  [[nodiscard]] std::optional<Point> settle(Point point) const;

  // Calls `visit` with each candidate in order, until it returns false.
  void for_each(const std::function<bool(const Point&)>& visit) const;

  [[nodiscard]] Candidate candidate_at(const Point& point) const;

  // Position 0 for a value that is not listed. The constraints may not allow the point.
  [[nodiscard]] Point positions_of(const Candidate& candidate) const;

  // Nothing for the library's default, or for a value that is not listed.
  [[nodiscard]] std::optional<Point> point_of(const Candidate& candidate) const;

  // The study's START_ATs for this slot, less those that a constraint removes.
  std::vector<Point> starts();

  // Whether the constraints allow the candidate, whose values need not be listed.
  [[nodiscard]] bool allows(const Candidate& candidate) const;

 private:
  struct Dimension {
    double* variable = nullptr;
    std::vector<double> numbers;
    double resting_number = 0;
    std::optional<std::size_t> when;
    std::vector<std::size_t> constraints;  // those that can be told once this parameter is set

    void set(bool exists, int position) const;
  };

  [[nodiscard]] bool exists(const Dimension& dimension) const;
  [[nodiscard]] bool satisfied(const Dimension& dimension) const;
  bool descend(Point& point, std::size_t depth, const std::function<bool(const Point&)>& visit) const;

  const Study* study_;
  Conditions conditions_;
  std::vector<Dimension> dimensions_;
};

// The study's slots in order: every combination of selector values that the constraints allow.
std::vector<Assignment> slots_of(const Study& study, const Limits& limits);

}  // namespace shardtune
