#include "generator/import/region.hpp"

#include <algorithm>

#include "core/type_class.hpp"
#include "generator/import/foreign_text.hpp"

namespace shardtune::importing {
namespace {

// Two boxes that hold the same types then compare equal.
Box normalised(const Study& study, Box box) {
  for (std::size_t i = 0; i < box.size(); ++i) {
    const Choice* exact = exact_type_of(study.selectors[i]);
    if (exact == nullptr || exact->size <= box[i].above || exact->size > box[i].most) {
      box[i].kinds &= ~Extent::exact;
    } else if (box[i].kinds == Extent::exact) {
      box[i] = {Extent::exact, exact->size - 1, exact->size};
    }
  }
  return box;
}

// Reads `<operator> <number>`.
bool narrow_by_comparison(Extent& extent, Tokens comparison) {
  if (comparison.size() != 2) return false;
  const Value value = parse_value(std::string(comparison[1]));
  const auto* number = std::get_if<std::int64_t>(&value);
  const Token test = comparison[0];
  const bool from_below = test == ">" || test == ">=" || test == "==";
  const bool from_above = test == "<" || test == "<=" || test == "==";
  if (number == nullptr || !(from_below || from_above)) return false;
  if (from_below) extent.above = std::max(extent.above, test == ">" ? *number : *number - 1);
  if (from_above) extent.most = std::min(extent.most, test == "<" ? *number - 1 : *number);
  return true;
}

bool narrow_by_test(Extent& extent, const Axis& selector, Tokens test, bool negated) {
  const auto starts = [&](std::initializer_list<Token> start) {
    return test.size() >= start.size() && std::ranges::equal(test.first(start.size()), start);
  };
  const auto is_trait = [&](std::string_view name, std::initializer_list<Token> arguments) {
    return !test.empty() && test[0].starts_with(name) && (test[0] == name || test[0].substr(name.size()) == "_v") &&
           std::ranges::equal(test.subspan(1), arguments);
  };
  const Choice* exact = exact_type_of(selector);
  unsigned kind = is_trait("is_floating_point", {"<", selector.name, ">"}) ? Extent::floating : 0;
  if (exact != nullptr && is_trait("is_same", {"<", selector.name, ",", unqualified(spell(exact->value)), ">"})) {
    kind = Extent::exact;
  }
  if (kind != 0) {
    extent.kinds &= negated ? ~kind : kind;
    return true;
  }
  if (negated) return false;
  if (starts({"sizeof", "(", selector.name, ")"})) return narrow_by_comparison(extent, test.subspan(4));
  return starts({selector.name}) && narrow_by_comparison(extent, test.subspan(1));
}

Tokens without_parentheses(Tokens tokens) {
  for (;;) {
    const std::size_t open = !tokens.empty() && tokens[0] == "bool" ? 1 : 0;
    if (tokens.size() < open + 2 || tokens[open] != "(" || closing(tokens, open) != tokens.size() - 1) return tokens;
    tokens = tokens.subspan(open + 1, tokens.size() - open - 2);
  }
}

// Returns whether the region is now exactly the condition's. If not, it is too large.
bool narrow_region(Region& region, const Study& study, Tokens condition) {
  condition = without_parentheses(condition);
  if (split_at(condition, "||").size() > 1 || split_at(condition, "?").size() > 1) return region.understood = false;
  if (const std::vector<Tokens> terms = split_at(condition, "&&"); terms.size() > 1) {
    bool exact = true;
    for (const Tokens term : terms) exact = narrow_region(region, study, term) && exact;
    return exact;
  }
  if (condition.size() == 1 && condition[0] == "true") return true;
  const bool negated = !condition.empty() && condition[0] == "!";
  const Tokens test = negated ? without_parentheses(condition.subspan(1)) : condition;
  for (std::size_t i = 0; i < study.selectors.size(); ++i) {
    if (narrow_by_test(region.box[i], study.selectors[i], test, negated)) return true;
  }
  if (!negated) return region.understood = false;
  // An entry that makes way for another is still the entry of its class.
  Region hole{Box(study.selectors.size())};
  if (!narrow_region(hole, study, test) || !hole.holes.empty()) return false;
  region.holes.push_back(normalised(study, hole.box));
  return true;
}

}  // namespace

Box box_of(const Study& study, const Classes& slot) {
  Box box(slot.size());
  for (std::size_t i = 0; i < slot.size(); ++i) {
    const Choice& choice = slot[i];
    if (const auto* constant = std::get_if<std::int64_t>(&choice.value)) {
      box[i].above = *constant - 1;
      box[i].most = *constant;
    } else if (choice.exact) {
      box[i].kinds = Extent::exact;
    } else {
      const unsigned family = choice.floating ? Extent::floating : Extent::plain;
      const bool by_size = study.selectors[i].kind == Axis::Kind::sizes;
      box[i] = {by_size ? Extent::plain | Extent::floating : family, choice.above, choice.size};
    }
  }
  return normalised(study, std::move(box));
}

bool overlap(const Box& one, const Box& other) {
  return std::ranges::equal(one, other, [](const Extent& a, const Extent& b) {
    return (a.kinds & b.kinds) != 0 && std::max(a.above, b.above) < std::min(a.most, b.most);
  });
}

bool covers(const Box& outer, const Box& inner) {
  return std::ranges::equal(outer, inner, [](const Extent& a, const Extent& b) {
    return (b.kinds & ~a.kinds) == 0 && a.above <= b.above && b.most <= a.most;
  });
}

bool Region::reaches(const Box& slot) const {
  return overlap(box, slot) && std::ranges::none_of(holes, [&](const Box& hole) { return covers(hole, slot); });
}

Region region_of(const Study& study, Tokens condition) {
  Region region{Box(study.selectors.size())};
  narrow_region(region, study, bare_tokens(condition));
  region.box = normalised(study, region.box);
  return region;
}

}  // namespace shardtune::importing
