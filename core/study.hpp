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

  // A value as a user types it, who may leave out the namespace of an enumerator or a type.
  [[nodiscard]] Value value_named(const std::string& text) const;
};

// Every way to take one choice from each list. The last list varies fastest.
std::vector<std::vector<Choice>> combinations(const std::vector<std::vector<Choice>>& lists);

struct Parameter : Axis {
  Value fallback;            // the default; also the value while `when` is false
  std::string when;          // empty if the parameter always exists
  bool at_run_time = false;  // its values reach the running code, and need no compilation of their own

  // The value in the JSON type that fits all of the parameter's values: a number, a boolean, or else text.
  [[nodiscard]] Json typed(const Value& value) const;

  // The value as C++ writes it. A run-time parameter's text is a string literal, not a name.
  [[nodiscard]] std::string code_of(const Value& value) const;
};

// How much slower a winner may be on any one workload, as a fraction.
inline constexpr double usual_max_loss = 0.05;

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
  std::string format = "header";  // or a format of core/tuned_file.hpp, and then `file` has @target@ in it
  std::string kernel;             // the name of a slot's entry in such a file, with @selector@
  std::string pattern_file;       // of the format "text"

  [[nodiscard]] bool is_header() const { return format == "header"; }
  [[nodiscard]] bool is_json() const { return format == "settings" || format == "proteus"; }
};

// An existing program that a study times in place of a benchmark. Its texts have @name@ in them.
struct Program {
  std::vector<std::string> command;
  std::map<std::string, std::string> environment;
  std::vector<std::string> cleared;   // inherited variables whose names start with one of these are removed
  std::vector<std::string> expected;  // texts that it must print
  std::vector<std::string> check;     // a command that must succeed after it
  std::string times_file;             // Google Benchmark JSON that it writes; empty for its wall time
  std::vector<std::string> inputs;    // files and folders that it reads, other than those on its command line
  std::string configs_directory;      // where the file that it is tried with ships
};

struct Study {
  std::string name;
  std::vector<Axis> selectors;
  std::vector<Parameter> parameters;
  std::vector<std::string> constraints;
  std::vector<std::map<std::string, std::string>> starts;  // where a search begins: expressions, by parameter
  std::vector<Workload> workloads;
  std::string benchmark;       // names a void(benchmark::State&), with @name@ and @config@
  std::string config;          // a candidate as a C++ type, with @name@
  std::string default_config;  // the library's own default, if the parameters' defaults are not it
  std::string after;           // a study whose winner, for the same selectors, the benchmark gets as @after@
  double cost = 1;             // about how many seconds one candidate takes to compile and measure
  double timeout_seconds = 60;
  std::optional<double> min_gain;  // as a fraction
  double max_loss = usual_max_loss;
  Output output;
  std::optional<Program> program;  // then `benchmark` is empty, and nothing is compiled

  [[nodiscard]] Candidate default_candidate() const;

  // Gives each parameter that has no value its DEFAULT.
  [[nodiscard]] Candidate with_defaults(Candidate candidate) const;

  // From a choice for each selector.
  [[nodiscard]] Assignment slot_of(const std::vector<Choice>& choices) const;

  // Why the values may not become code for this study, or nothing if they may.
  [[nodiscard]] std::optional<std::string> objection_to_slot(const Assignment& slot) const;
  [[nodiscard]] std::optional<std::string> objection_to(const Candidate& candidate) const;

  [[nodiscard]] std::string config_of(const Assignment& slot, const Candidate& candidate) const;
  [[nodiscard]] std::string benchmark_of(const Assignment& slot, const Candidate& candidate) const;
};

}  // namespace shardtune
