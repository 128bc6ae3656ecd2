#pragma once

#include <string>
#include <string_view>

namespace shardtune {

// Sixteen hexadecimal digits that stand for the content, on any machine.
std::string digest(std::string_view content);

// Of a file of any size, or "missing".
std::string file_digest(const std::string& path);

}  // namespace shardtune
