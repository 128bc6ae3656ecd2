#pragma once

#include <vector>

#include "generator/import/library_study.hpp"

namespace shardtune::importing {

// Gives the studies the type classes of a fallback_config.json in place of their own. Exact types stay.
void apply_fallback_file(const Path& path, std::vector<LibraryStudy>& studies);

}  // namespace shardtune::importing
