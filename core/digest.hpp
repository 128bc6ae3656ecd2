#pragma once

#include <string>
#include <string_view>

namespace shardtune {

// Sixteen hexadecimal digits that stand for the content, on any machine.
std::string digest(std::string_view content);

}  // namespace shardtune
