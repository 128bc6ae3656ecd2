#include "core/type_class.hpp"

#include <algorithm>
#include <map>
#include <string_view>

namespace shardtune {
namespace {

// One spelling for each type that std::is_same cannot tell apart on 64-bit Linux.
std::string plain_type_name(const std::string& name) {
  static const std::map<std::string_view, std::string_view> aliases{
      {"int8_t", "signed char"},   {"uint8_t", "unsigned char"},
      {"int16_t", "short"},        {"uint16_t", "unsigned short"},
      {"int32_t", "int"},          {"uint32_t", "unsigned"},
      {"int64_t", "long"},         {"uint64_t", "unsigned long"},
      {"size_t", "unsigned long"}, {"ptrdiff_t", "long"},
      {"__int128_t", "__int128"},  {"__uint128_t", "unsigned __int128"}};
  std::string_view bare = name;
  if (bare.starts_with("std::")) bare.remove_prefix(5);
  if (bare.ends_with(" int")) bare.remove_suffix(4);
  return std::string(aliases.contains(bare) ? aliases.at(bare) : bare);
}

bool same_family(const Axis& selector, const Choice& one, const Choice& other) {
  return selector.kind == Axis::Kind::sizes || one.floating == other.floating;
}

bool holds_size(const Choice& type_class, int size) { return type_class.above < size && size <= type_class.size; }

}  // namespace

Choice standard_type(const std::string& name) {
  static const std::map<std::string_view, int> sizes{{"bool", 1},
                                                     {"char", 1},
                                                     {"signed char", 1},
                                                     {"unsigned char", 1},
                                                     {"short", 2},
                                                     {"unsigned short", 2},
                                                     {"int", 4},
                                                     {"unsigned", 4},
                                                     {"float", 4},
                                                     {"long", 8},
                                                     {"unsigned long", 8},
                                                     {"long long", 8},
                                                     {"unsigned long long", 8},
                                                     {"double", 8},
                                                     {"__int128", 16},
                                                     {"unsigned __int128", 16}};
  const std::string plain = plain_type_name(name);
  const int size = sizes.contains(plain) ? sizes.at(plain) : 0;
  return {name, size, size / 2, plain == "float" || plain == "double"};
}

const Choice* class_of(const Axis& selector, const Choice& type) {
  const Choice* by_size = nullptr;
  for (const Choice& choice : selector.choices) {
    if (choice.exact && plain_type_name(spell(choice.value)) == plain_type_name(spell(type.value))) return &choice;
    if (!choice.exact && same_family(selector, choice, type) && holds_size(choice, type.size)) by_size = &choice;
  }
  return by_size;
}

const Choice* exact_type_of(const Axis& selector) {
  const auto exact = std::ranges::find_if(selector.choices, &Choice::exact);
  return exact == selector.choices.end() ? nullptr : &*exact;
}

void require_disjoint_classes(const Axis& selector) {
  if (selector.kind == Axis::Kind::values) return;
  std::vector<const Choice*> seen;
  for (const Choice& type : selector.choices) {
    if (type.exact) continue;
    if (type.size == 0) {
      fail("{}: the size of {} is not known; follow it with SIZE <bytes>, or with EXACT", selector.name,
           spell(type.value));
    }
    if (type.above >= type.size || type.above < 0) {
      fail("{}: the class of {}, sizes in ({}, {}], is empty", selector.name, spell(type.value), type.above, type.size);
    }
    for (const Choice* other : seen) {
      if (same_family(selector, *other, type) && other->above < type.size && type.above < other->size) {
        fail("{}: the classes of {} and {} overlap, with sizes in ({}, {}] and ({}, {}]; drop one or mark it EXACT",
             selector.name, spell(other->value), spell(type.value), other->above, other->size, type.above, type.size);
      }
    }
    seen.push_back(&type);
  }
}

std::vector<std::string> excluded_types(const Axis& selector, const Choice& type_class) {
  std::vector<std::string> excluded;
  for (const Choice& type : selector.choices) {
    const bool may_match = type.size == 0 || holds_size(type_class, type.size);
    if (type.exact && !type_class.exact && may_match) excluded.push_back(spell(type.value));
  }
  return excluded;
}

}  // namespace shardtune
