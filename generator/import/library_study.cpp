#include "generator/import/library_study.hpp"

#include <algorithm>
#include <limits>
#include <set>
#include <sstream>

#include "core/study_file.hpp"
#include "core/type_class.hpp"
#include "generator/import/foreign_text.hpp"

namespace shardtune::importing {
namespace {

bool fits_a_template_argument(const Value& value) {
  const auto* number = std::get_if<std::int64_t>(&value);
  return number != nullptr && *number > 0 && *number <= std::numeric_limits<std::int32_t>::max();
}

// An enumerator must be the study's own. A count need not be, as the library's tuner may have tried others.
Value checked_value(const Parameter& parameter, const std::string& key, const std::string& text) {
  const bool is_count = std::ranges::any_of(parameter.choices, [](const Choice& choice) {
    return fits_a_template_argument(choice.value) && choice.value != Value{1};
  });
  Value value = parse_value(text);
  if (const bool* truth = std::get_if<bool>(&value); truth != nullptr && !is_count)
    value = std::int64_t{*truth ? 1 : 0};
  if (std::holds_alternative<std::string>(value)) value = unqualified(text);
  if (parameter.find(value) == nullptr && !(is_count && fits_a_template_argument(value))) {
    fail("cfg.{} is {}, which is not {}", key, in_quotes(text), is_count ? "a positive integer" : "one of its values");
  }
  return value;
}

// An optional selector is left out of a name. A field that holds one of its types must be a misspelling of it.
std::string value_when_left_out(const Axis& selector, const Fields& subject) {
  const Choice* exact = exact_type_of(selector);
  if (exact == nullptr) fail("the name has no {}", selector.name);
  for (const auto& [field, text] : subject) {
    for (const Choice& type : selector.choices) {
      if (unqualified(spell(type.value)) == unqualified(text)) {
        fail("the name has no {}, but has {}", selector.name, in_quotes(field));
      }
    }
  }
  return unqualified(spell(exact->value));
}

}  // namespace

LibraryStudy::LibraryStudy(Study study)
    : Study(std::move(study)),
      cfg_keys_(pairs("cfg_keys")),
      cfg_fixed_(pairs("cfg_fixed")),
      cfg_unused_(words("cfg_unused")) {}

std::string LibraryStudy::variable(const std::string& key) const {
  const auto found = output.variables.find(key);
  return found == output.variables.end() ? "" : found->second;
}

std::vector<std::string> LibraryStudy::words(const std::string& key) const {
  std::istringstream text(variable(key));
  return {std::istream_iterator<std::string>(text), {}};
}

Fields LibraryStudy::pairs(const std::string& key) const {
  Fields fields;
  for (const std::string& word : words(key)) fields[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
  return fields;
}

std::vector<std::string> LibraryStudy::take_selector_values(Fields& subject) const {
  std::vector<std::string> values;
  for (const Axis& selector : selectors) {
    const auto field = subject.extract(selector.name);
    values.push_back(field ? unqualified(field.mapped()) : value_when_left_out(selector, subject));
    if (selector.kind == Axis::Kind::values && !fits_a_template_argument(parse_value(values.back()))) {
      fail("{} is {}, which is not a positive integer", selector.name, in_quotes(values.back()));
    }
  }
  return values;
}

std::vector<Classes> LibraryStudy::slots_measured_by(const std::vector<std::string>& values, bool stand_ins) const {
  Fields substitutes = stand_ins ? pairs("stand_ins") : Fields{};
  std::vector<std::vector<Choice>> lists;
  for (std::size_t i = 0; i < selectors.size(); ++i) {
    const std::set<std::string> names{values[i], unqualified(substitutes[values[i]])};
    std::vector<Choice> matching = selectors[i].choices;
    std::erase_if(matching, [&](const Choice& type) { return !names.contains(unqualified(spell(type.value))); });
    if (selectors[i].kind == Axis::Kind::values) matching = {Choice{parse_value(values[i])}};
    lists.push_back(std::move(matching));
  }
  return combinations(lists);
}

std::optional<Candidate> LibraryStudy::candidate_from(const Fields& cfg) const {
  if (const auto whole = cfg.find("cfg"); whole != cfg.end()) {
    if (whole->second == "default_config" || whole->second == "default") return Candidate{};
    fail("cfg is {}, which is neither an object nor the default", in_quotes(whole->second));
  }
  const auto unused = [&](const std::string& key) { return std::ranges::count(cfg_unused_, key) > 0; };
  Candidate candidate;
  bool has_fixed_values = true;
  for (const auto& [path, text] : cfg) {
    const std::string key = path.substr(path.find('.') + 1);
    const auto parameter =
        std::ranges::find(parameters, cfg_keys_.contains(key) ? cfg_keys_.at(key) : key, &Axis::name);
    if (cfg_fixed_.contains(key)) {
      has_fixed_values = has_fixed_values && unqualified(text) == cfg_fixed_.at(key);
    } else if (!unused(key)) {
      if (parameter == parameters.end()) fail("cfg has the key {}, which the header has no place for", in_quotes(key));
      candidate[parameter->name] = checked_value(*parameter, key, text);
    }
  }
  for (const Parameter& parameter : parameters) {
    if (unused(parameter.name)) candidate[parameter.name] = parameter.fallback;
    if (candidate.contains(parameter.name)) continue;
    const auto renamed = std::ranges::find(cfg_keys_, parameter.name, &Fields::value_type::second);
    fail("cfg has no {}", renamed == cfg_keys_.end() ? parameter.name : renamed->first);
  }
  return has_fixed_values ? std::optional(std::move(candidate)) : std::nullopt;
}

std::vector<LibraryStudy> installed_studies() {
  const Path folder = data_directory() / "studies";
  if (!std::filesystem::is_directory(folder)) {
    fail("{} is missing; build or install Shardtune as a project of its own", folder.string());
  }
  const std::set<Path> descriptions{std::filesystem::directory_iterator(folder), {}};
  std::vector<LibraryStudy> studies;
  studies.reserve(descriptions.size());
  for (const Path& description : descriptions) studies.emplace_back(read_study(description));
  return studies;
}

}  // namespace shardtune::importing
