#pragma once

#include "core/json_fwd.hpp"

namespace shardtune::detail {

// The object that shardtune::parameter() reads from here on.
void set_parameters(const Json& values);

}  // namespace shardtune::detail
