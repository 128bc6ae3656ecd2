#include "core/type_class.hpp"

#include <map>
#include <string_view>

namespace shardtune {

Choice standard_type(const std::string& name) {
  static const std::map<std::string_view, int> integers{
      {"bool", 1},     {"char", 1},      {"signed char", 1},   {"unsigned char", 1},      {"int8_t", 1},
      {"uint8_t", 1},  {"short", 2},     {"int16_t", 2},       {"unsigned short", 2},     {"uint16_t", 2},
      {"int", 4},      {"unsigned", 4},  {"int32_t", 4},       {"unsigned int", 4},       {"uint32_t", 4},
      {"long", 8},     {"long long", 8}, {"unsigned long", 8}, {"unsigned long long", 8}, {"int64_t", 8},
      {"uint64_t", 8}, {"size_t", 8},    {"__int128_t", 16},   {"__uint128_t", 16}};
  static const std::map<std::string_view, int> floats{{"float", 4}, {"double", 8}};
  const std::string_view bare = std::string_view(name).substr(name.starts_with("std::") ? 5 : 0);
  const bool floating = floats.contains(bare);
  const int size = floating ? floats.at(bare) : integers.contains(bare) ? integers.at(bare) : 0;
  return {name, size, size / 2, floating};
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
      const bool same_family = selector.kind == Axis::Kind::sizes || other->floating == type.floating;
      if (same_family && other->above < type.size && type.above < other->size) {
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
    const bool may_match = type.size == 0 || (type_class.above < type.size && type.size <= type_class.size);
    if (type.exact && !type_class.exact && may_match) excluded.push_back(spell(type.value));
  }
  return excluded;
}

}  // namespace shardtune
