#pragma once

#include "core/plan.hpp"
#include "core/recipe.hpp"

namespace shardtune {

// CMake builds each study's source once, without candidates, through cmake/detail/record.sh. This
// turns what that recorded into the study's recipe, and lists every input in a depfile for `stamp`.
void write_recipes(const Plan& plan, const Path& stamp);

// Fails if one of the project's own files has changed since the recipe was made. With `everything`,
// also if the compiler or a system header has, which a node that only measures need not have at all.
void require_current(const Plan& plan, const Recipe& recipe, bool everything);

// The same for one file, if it is among the recipe's inputs.
void require_unchanged(const Recipe& recipe, const std::string& file);

}  // namespace shardtune
