#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/evidence.hpp"

namespace shardtune {

// The outputs that are not headers: one file for each target, which several studies may share.
// A study's evidence is taken from `updated` if it is there, and otherwise from its file.
std::map<Path, std::string> tuned_files(const Plan& plan, const std::map<const Study*, Evidence>& updated,
                                        std::vector<std::string>& warnings);

}  // namespace shardtune
