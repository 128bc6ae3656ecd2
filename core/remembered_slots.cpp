#include "core/remembered_slots.hpp"

#include "core/digest.hpp"
#include "core/json.hpp"

namespace shardtune {
namespace {

Path remembered_slots_path(const Plan& plan) { return studies_directory(plan.binary_directory) / "slots.json"; }

std::string planning_key(const Plan& plan) {
  const Path folder = studies_directory(plan.binary_directory);
  std::string inputs = read_file(folder / "plan.json");
  for (const auto& [study, toolchain] : plan.studies) inputs += read_file(folder / study.name / "study.json");
  return digest(inputs);
}

std::optional<std::vector<Slot>> recall_slots(const Plan& plan) try {
  const Path path = remembered_slots_path(plan);
  const Json stored = parse_json(std::filesystem::exists(path) ? read_file(path) : "");
  if (stored.at("key").get<std::string>() != planning_key(plan)) return std::nullopt;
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

std::vector<Slot> remember_slots(const Plan& plan) {
  std::map<const Study*, std::size_t> positions;
  for (const PlannedStudy& planned : plan.studies) positions.emplace(&planned.study, positions.size());
  std::vector<Slot> slots = planned_slots(plan);
  Json rows = Json::array();
  for (const Slot& slot : slots)
    rows.push_back({positions[slot.study], slot.selectors, slot.candidates, slot.cost, slot.shard});
  replace_file(remembered_slots_path(plan), json_text({{"key", planning_key(plan)}, {"slots", rows}}));
  return slots;
}

std::vector<Slot> remembered_slots(const Plan& plan) {
  std::optional<std::vector<Slot>> recalled = recall_slots(plan);
  return recalled ? std::move(*recalled) : planned_slots(plan);
}

std::vector<Slot> slots_to_tune(const Plan& plan) {
  std::vector<Slot> slots = remembered_slots(plan);
  if (slots.empty()) fail("{} tunes no study", plan.binary_directory.string());
  return slots;
}

}  // namespace shardtune
