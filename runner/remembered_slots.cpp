#include "runner/remembered_slots.hpp"

#include "core/digest.hpp"

namespace shardtune {
namespace {

std::string planning_key(const Plan& plan, const Path& folder) {
  std::string inputs = std::to_string(std::filesystem::last_write_time("/proc/self/exe").time_since_epoch().count());
  inputs += read_file(folder / "plan.json");
  for (const auto& [study, toolchain] : plan.studies) inputs += read_file(folder / study.name / "study.json");
  return digest(inputs);
}

std::optional<std::vector<Slot>> recall_slots(const Plan& plan, const Path& path, const std::string& key) try {
  const Json stored = Json::parse(std::filesystem::exists(path) ? read_file(path) : "");
  if (stored.at("key") != key) return std::nullopt;
  std::vector<Slot> slots;
  for (const Json& row : stored.at("slots")) {
    const auto& [study, toolchain] = plan.studies.at(row.at(0));
    if (!toolchain) return std::nullopt;
    slots.push_back({&study, &*toolchain, row.at(1), row.at(2), row.at(3), row.at(4)});
  }
  return slots;
} catch (const Json::exception&) {
  return std::nullopt;
}

}  // namespace

std::vector<Slot> remembered_slots(const Plan& plan) {
  const Path folder = plan.binary_directory / "shardtune-studies";
  const std::string key = planning_key(plan, folder);
  if (auto recalled = recall_slots(plan, folder / "slots.json", key)) return std::move(*recalled);

  std::map<const Study*, std::size_t> positions;
  for (const PlannedStudy& planned : plan.studies) positions.emplace(&planned.study, positions.size());
  std::vector<Slot> slots = planned_slots(plan);
  Json rows = Json::array();
  for (const Slot& slot : slots)
    rows.push_back({positions[slot.study], slot.selectors, slot.candidates, slot.cost, slot.shard});
  replace_file(folder / "slots.json", json_text({{"key", key}, {"slots", rows}}));
  return slots;
}

}  // namespace shardtune
