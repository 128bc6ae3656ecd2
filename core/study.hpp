#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/value.hpp"

namespace shardtune {

// One value of a selector or parameter. For a type it is also the class that the type stands for.
struct Choice {
  Value value;
  int size = 0;   // sizeof the type; 0 for a constant, or if nobody said
  int above = 0;  // the class holds the sizes in (above, size]
  bool floating = false;
  bool exact = false;  // the class is this one type
};

// What selectors and parameters share: a name and the values that it can take.
struct Axis {
  enum class Kind {
    values,  // integers, booleans or enumerators
    types,   // a header tells them apart by size and by being floating
    sizes    // types that a header tells apart by size alone
  };

  std::string name;
  Kind kind = Kind::values;
  std::vector<Choice> choices;

  [[nodiscard]] const Choice* find(const Value& value) const;
};

struct Parameter : Axis {
  Value fallback;    // the default; also the value while `when` is false
  std::string when;  // empty if the parameter always exists
};

struct Workload {
  std::string name;
  std::vector<std::int64_t> arguments;
  double weight = 1;  // 0: not scored, but a winner must not be much slower on it
};

// How a study's winners are written out.
struct Output {
  std::string file;
  std::string template_file;  // a full path, or the name of a built-in template
  std::vector<std::string> includes;
  std::map<std::string, std::string> variables;
};

struct Study {
  std::string name;
  std::vector<Axis> selectors;
  std::vector<Parameter> parameters;
  std::vector<std::string> constraints;
  std::vector<Workload> workloads;
  std::string benchmark;       // names a void(benchmark::State&), with @name@ and @config@
  std::string config;          // a candidate as a C++ type, with @name@
  std::string default_config;  // the library's own default, if the parameters' defaults are not it
  std::string after;           // a study whose winner, for the same selectors, the benchmark gets as @after@
  double cost = 1;             // about how many seconds one candidate takes to compile and measure
  double timeout_seconds = 60;
  std::optional<double> min_gain;  // as a fraction
  Output output;

  [[nodiscard]] Candidate default_candidate() const;

  // Why the values may not become code for this study, or nothing if they may.
  [[nodiscard]] std::optional<std::string> objection_to_slot(const Assignment& slot) const;
  [[nodiscard]] std::optional<std::string> objection_to(const Candidate& candidate) const;

  [[nodiscard]] std::string config_of(const Assignment& slot, const Candidate& candidate) const;
  [[nodiscard]] std::string benchmark_of(const Assignment& slot, const Candidate& candidate) const;
};

}  // namespace shardtune
