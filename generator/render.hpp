#pragma once

#include <string>

#include "core/json.hpp"

namespace shardtune {

// Renders an inja template: one given by its full path, or a built-in one by its name.
// Templates can include the built-in ones, and call starts_with(text, prefix).
std::string render(const std::string& template_file, const Json& data);

}  // namespace shardtune
