#include "core/proteus_entry.hpp"

#include <algorithm>
#include <limits>

#include "core/json.hpp"
#include "core/text.hpp"
#include "core/tuned_file.hpp"

namespace shardtune {
namespace {

Json proteus_defaults() {
  return {{"Pipeline", nullptr},  {"CodeGen", "rtc"},       {"SpecializeArgs", true},
          {"LaunchBounds", true}, {"SpecializeDims", true}, {"SpecializeDimsRange", false},
          {"OptLevel", "3"},      {"CodeGenOptLevel", 3},   {"TunedMaxThreads", -1},
          {"MinBlocksPerSM", 0}};
}

bool proteus_accepts(const std::string& key, const Json& value) {
  const auto among = [&](const Json& allowed) {
    return std::find(allowed.begin(), allowed.end(), value) != allowed.end();
  };
  const auto within = [&](int least, int most) { return value.is_number_integer() && value >= least && value <= most; };
  if (key == "Pipeline") return value.is_null() || value.is_string();
  if (key == "CodeGen") return among({"rtc", "serial", "parallel"});
  if (key == "OptLevel") return among({"0", "1", "2", "3", "s", "z"});
  if (key == "CodeGenOptLevel") return within(0, 3);
  if (key == "TunedMaxThreads") return value == -1 || within(1, 1024);
  if (key == "MinBlocksPerSM") return within(0, std::numeric_limits<int>::max());
  return value.is_boolean();
}

}  // namespace

Json proteus_entry(const std::string& kernel, const Candidate& candidate) {
  if (!is_word(kernel, "_$.")) {
    fail("Proteus knows a kernel by its mangled name, which {} is not", json_text(kernel));
  }
  Json entry = proteus_defaults();
  for (const auto& [key, value] : candidate) {
    if (!entry.contains(key)) fail("{} is not a setting of Proteus", key);
    if (key == "Pipeline" && spell(value) == unset_value) continue;
    entry[key] = key == "OptLevel" ? Json(spell(value)) : Json(value);
    if (!proteus_accepts(key, entry[key])) fail("Proteus does not take {} for {}", json_text(entry[key]), key);
  }
  if (entry["MinBlocksPerSM"] != 0 && entry["TunedMaxThreads"] == -1) {
    fail("MinBlocksPerSM does nothing without TunedMaxThreads, the threads per block of {}", kernel);
  }
  return entry;
}

}  // namespace shardtune
