// What a header needs in order to name Json. The library itself doubles the time to compile a small source, so only
// sources include core/json.hpp.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace shardtune {

using Json = nlohmann::json;

}  // namespace shardtune
