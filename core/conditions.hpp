#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/study.hpp"

namespace shardtune {

// Facts of the target that conditions can name, such as shared_memory_bytes.
using Limits = std::map<std::string, std::int64_t>;

// Evaluates a study's REQUIRE, WHEN and START_AT expressions: C++ integer arithmetic, comparisons and logic over
// selectors, parameters and limits, with min, max, pow2, sizeof, is_floating and is_power_of_two.
class Conditions {
 public:
  Conditions(const Study& study, const Limits& limits);
  Conditions(Conditions&&) noexcept;
  ~Conditions();

  // Returns the number by which the expression is known from here on.
  std::size_t add(const std::string& expression);
  [[nodiscard]] bool uses(std::size_t condition, const std::string& name) const;
  [[nodiscard]] double value(std::size_t expression) const;
  [[nodiscard]] bool holds(std::size_t condition) const { return value(condition) != 0; }

  // Expressions see numbers: `*variable(axis) = number_of(value)` sets an axis.
  [[nodiscard]] double* variable(const Axis& axis) const;
  [[nodiscard]] double number_of(const Value& value) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shardtune
