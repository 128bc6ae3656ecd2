#include "core/recipe.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/digest.hpp"
#include "core/json.hpp"

namespace shardtune {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Command, directory, arguments)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Recipe, compile, link, inputs, key)

std::string value_of(const Command& command, std::string_view option) {
  const auto found = std::ranges::find(command.arguments, option);
  if (command.arguments.end() - found < 2)
    fail("expected {} in the command: {}", option, fmt::join(command.arguments, " "));
  return found[1];
}

Recipe read_recipe(const Toolchain& toolchain) {
  const Path path = toolchain.directory / "recipe.json";
  if (!std::filesystem::exists(path)) fail("{} is missing; run cmake --build first", path.string());
  return read_json_file(path, [](const Json& json) { return json.get<Recipe>(); });
}

void write_recipe(const Toolchain& toolchain, const Recipe& recipe) {
  replace_file(toolchain.directory / "recipe.json", json_text(recipe, 1));
}

std::string measurement_key(const Slot& slot, const Recipe& recipe) {
  const Study& study = *slot.study;
  Json key = {recipe.key,   study.name,           slot.selectors,       study.benchmark,
              study.config, study.default_config, study.timeout_seconds};
  for (const Workload& workload : study.workloads) key.push_back({workload.arguments, workload.weight > 0});
  return digest(json_text(key));
}

std::string verdict_key(const Plan& plan, const Slot& slot, const Recipe& recipe) {
  const Study& study = *slot.study;
  Json key = {measurement_key(slot, recipe), plan.strategy, study.constraints, slot.toolchain->limits,
              study.min_gain.value_or(-1)};
  if (plan.strategy == "guided") key.push_back({plan.budget, plan.time_budget, plan.seed});
  if (plan.strategy == "guided" && !study.starts.empty()) key.push_back(study.starts);
  if (study.max_loss != usual_max_loss) key.push_back(study.max_loss);
  for (const Workload& workload : study.workloads) key.push_back(workload.weight);
  for (const Parameter& parameter : study.parameters) {
    Json& values = key.emplace_back(Json::array({parameter.name, parameter.fallback, parameter.when}));
    for (const Choice& choice : parameter.choices) values.push_back(choice.value);
  }
  return digest(json_text(key));
}

}  // namespace shardtune
