#pragma once

#include "core/study.hpp"

namespace shardtune {

// The description that shardtune_add_study() writes.
Study study_from_json(const Json& json);
Study read_study(const Path& path);

}  // namespace shardtune
