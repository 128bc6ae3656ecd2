// Make's rule syntax, in which compilers list what they included.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace shardtune {

// The prerequisites of the file's rules.
std::vector<std::string> parse_depfile(std::string_view text);

std::string depfile_text(const std::string& target, const std::set<std::string>& prerequisites);

}  // namespace shardtune
