#include "core/conditions.hpp"

#include <muParser.h>

#include <bit>
#include <cctype>
#include <cmath>
#include <deque>
#include <set>

#include "core/text.hpp"

namespace shardtune {
namespace {

// An enumerator or type is a number: its position among the study's names, its size, and whether it floats.
constexpr double name_step = 1 << 24;

double size_of(double type) {
  const double size = std::floor(std::fmod(type, name_step) / 2);
  if (type < name_step || size == 0) throw mu::ParserError("sizeof needs a type whose SIZE is known");
  return size;
}

double truth(bool holds) { return holds ? 1 : 0; }

// muparser's own operators divide as floating point does, and take a mistyped = for an assignment.
void define_language(mu::Parser& parser) {
  parser.ClearConst();
  parser.DefineOprtChars("+-*/%<>=!&|");
  parser.DefineConst("true", 1);
  parser.DefineConst("false", 0);
  parser.DefineFun("sizeof", size_of);
  parser.DefineFun("is_floating", +[](double type) { return std::fmod(type, 2); });
  parser.DefineFun(
      "is_power_of_two", +[](double n) { return truth(n > 0 && std::has_single_bit(static_cast<std::uint64_t>(n))); });
  parser.DefineInfixOprt("!", +[](double a) { return truth(a == 0); });
  parser.EnableBuiltInOprt(false);
  parser.DefineOprt("||", +[](double a, double b) { return truth(a != 0 || b != 0); }, mu::prLOR);
  parser.DefineOprt("&&", +[](double a, double b) { return truth(a != 0 && b != 0); }, mu::prLAND);
  parser.DefineOprt("==", +[](double a, double b) { return truth(a == b); }, mu::prCMP - 1);
  parser.DefineOprt("!=", +[](double a, double b) { return truth(a != b); }, mu::prCMP - 1);
  parser.DefineOprt("<", +[](double a, double b) { return truth(a < b); }, mu::prCMP);
  parser.DefineOprt(">", +[](double a, double b) { return truth(a > b); }, mu::prCMP);
  parser.DefineOprt("<=", +[](double a, double b) { return truth(a <= b); }, mu::prCMP);
  parser.DefineOprt(">=", +[](double a, double b) { return truth(a >= b); }, mu::prCMP);
  parser.DefineOprt("+", +[](double a, double b) { return a + b; }, mu::prADD_SUB);
  parser.DefineOprt("-", +[](double a, double b) { return a - b; }, mu::prADD_SUB);
  parser.DefineOprt("*", +[](double a, double b) { return a * b; }, mu::prMUL_DIV);
  parser.DefineOprt("/", +[](double a, double b) { return std::trunc(a / b); }, mu::prMUL_DIV);
  parser.DefineOprt("%", +[](double a, double b) { return std::fmod(a, b); }, mu::prMUL_DIV);
  parser.DefineFun("pow2", +[](double exponent) { return std::exp2(exponent); });
}

bool is_identifier(const std::string& name) {
  return is_word(name, "_") && std::isdigit(static_cast<unsigned char>(name[0])) == 0;
}

// Expressions call `library::kind::fast` just `fast`.
std::string short_name(const std::string& name) {
  const std::string last = name.substr(name.rfind(':') + 1);
  return is_identifier(last) ? last : name;
}

}  // namespace

struct Conditions::State {
  struct Condition {
    mu::Parser parser;
    std::set<std::string> names;
  };

  std::string study;
  std::map<std::string, double> variables;
  std::map<std::string, double> numbers_by_name;
  std::deque<Condition> conditions;

  void declare(const Axis& axis) {
    variables[axis.name] = 0;
    for (const Choice& choice : axis.choices) declare(choice);
  }

  void declare(const Choice& choice) {
    if (const auto* name = std::get_if<std::string>(&choice.value); name != nullptr && !decimal_in(choice.value)) {
      const auto position = static_cast<double>(numbers_by_name.size() + 1);
      numbers_by_name.emplace(short_name(*name), (position * name_step) + (2.0 * choice.size) + truth(choice.floating));
    }
  }

  [[noreturn]] void reject(const std::string& expression, const mu::ParserError& error) const {
    fail("study {}: cannot evaluate \"{}\": {}", study, expression, error.GetMsg());
  }
};

Conditions::Conditions(const Study& study, const Limits& limits) : state_(std::make_unique<State>()) {
  state_->study = study.name;
  for (const auto& [name, limit] : limits) state_->variables[name] = static_cast<double>(limit);
  for (const Axis& selector : study.selectors) state_->declare(selector);
  for (const Parameter& parameter : study.parameters) {
    state_->declare(parameter);
    state_->declare(Choice{parameter.fallback});
  }
}

Conditions::Conditions(Conditions&&) noexcept = default;
Conditions::~Conditions() = default;

std::size_t Conditions::add(const std::string& expression) {
  auto& [parser, names] = state_->conditions.emplace_back();
  try {
    define_language(parser);
    for (auto& [name, variable] : state_->variables) parser.DefineVar(name, &variable);
    for (const auto& [name, number] : state_->numbers_by_name) {
      // A mangled name can be longer than muparser takes.
      if (is_identifier(name) && std::ssize(name) <= mu::MaxLenIdentifier && !state_->variables.contains(name))
        parser.DefineConst(name, number);
    }
    parser.SetExpr(expression);
    for (const auto& [name, address] : parser.GetUsedVar()) {
      if (!state_->variables.contains(name)) {
        throw mu::ParserError(fmt::format("{} is no selector, parameter, value or limit of the target", name));
      }
      names.insert(name);
    }
  } catch (const mu::ParserError& error) {
    state_->reject(expression, error);
  }
  return state_->conditions.size() - 1;
}

bool Conditions::uses(std::size_t condition, const std::string& name) const {
  return state_->conditions[condition].names.contains(name);
}

double Conditions::value(std::size_t expression) const {
  const mu::Parser& parser = state_->conditions[expression].parser;
  try {
    return parser.Eval();
  } catch (const mu::ParserError& error) {
    state_->reject(parser.GetExpr(), error);
  }
}

double* Conditions::variable(const Axis& axis) const { return &state_->variables.at(axis.name); }

double Conditions::number_of(const Value& value) const {
  if (const auto* number = std::get_if<std::int64_t>(&value)) return static_cast<double>(*number);
  if (const auto* flag = std::get_if<bool>(&value)) return truth(*flag);
  const auto named = state_->numbers_by_name.find(short_name(std::get<std::string>(value)));
  return named != state_->numbers_by_name.end() ? named->second : decimal_in(value).value_or(0);
}

}  // namespace shardtune
