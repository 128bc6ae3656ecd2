#pragma once

#include <string>
#include <vector>

#include "core/study.hpp"

namespace shardtune {

// The class of a built-in or <cstdint> type. Any other type gets size 0.
Choice standard_type(const std::string& name);

// The choice that a header picks for the type, if any.
const Choice* class_of(const Axis& selector, const Choice& type);

// The first, if it has any.
const Choice* exact_type_of(const Axis& selector);

// Refuses a selector under which some type would match two classes, or whose sizes are unknown.
void require_disjoint_classes(const Axis& selector);

// The selector's exact types that would otherwise also fall into this class.
std::vector<std::string> excluded_types(const Axis& selector, const Choice& type_class);

}  // namespace shardtune
