#pragma once

#include <string>

#include "core/json_fwd.hpp"

namespace shardtune {

struct Target {
  std::string architecture;  // gfx90a, sm_90, x86_64
  std::string model;         // as the device names itself

  // The macro that picks this target's entries where a header holds several: SHARDTUNE_TARGET_GFX90A_MI210.
  [[nodiscard]] std::string macro() const;
  [[nodiscard]] std::string describe() const;

  auto operator<=>(const Target&) const = default;
};

void to_json(Json& json, const Target& target);
void from_json(const Json& json, Target& target);

}  // namespace shardtune
