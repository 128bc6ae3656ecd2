#include "generator/collect.hpp"

#include <algorithm>

#include "core/recipe.hpp"

namespace shardtune {
namespace {

std::string rerun(int shard) { return fmt::format("run ctest -R '^tune.shard.{}$'", shard); }

// Nothing, and a gap, if the shard has no usable file.
std::optional<ShardFile> read_shard(const Plan& plan, int shard, std::vector<std::string>& gaps) {
  const Path path = shard_file_path(plan, shard);
  try {
    if (!std::filesystem::exists(path)) fail("{} is missing", path.string());
    ShardFile file = read_shard_file(path);
    if (file.shard != shard || file.shards != plan.shards) {
      fail("{} is shard {} of {}, but the plan has {} shards", path.string(), file.shard, file.shards, plan.shards);
    }
    return file;
  } catch (const Error& error) {
    gaps.push_back(fmt::format("shard {}: {}; {}", shard, error.what(), rerun(shard)));
    return std::nullopt;
  }
}

// Why the result cannot be published, if it cannot.
std::optional<std::string> objection(const SlotResult* result, const std::string& key, const Slot& slot,
                                     const Evidence& evidence) {
  if (result == nullptr) return "has no result";
  if (result->key != key) return "was measured with other sources, flags, compiler, sizes or parameters";
  if (!result->verdict) return "failed: " + result->error;
  if (!result->verdict->stands_against(evidence.incumbent(*slot.study, result->target, slot.selectors))) {
    return "has had its entry changed since it was measured";
  }
  return std::nullopt;
}

void require_one_target(const std::vector<Finding>& findings) {
  std::map<const Study*, const Finding*> first;
  for (const Finding& finding : findings) {
    const Finding& other = *first.emplace(finding.study, &finding).first->second;
    if (other.target != finding.target) {
      fail("the results of {} mix devices: {} ran on {}, and {} on {}; run all shards on one model",
           finding.study->name, describe(other.slot), other.target.describe(), describe(finding.slot),
           finding.target.describe());
    }
  }
}

}  // namespace

Collected collect_results(const Plan& plan, const std::map<const Study*, Evidence>& evidence) {
  Collected collected;
  std::map<int, std::optional<ShardFile>> files;
  std::map<const Study*, Recipe> recipes;
  for (const Slot& slot : planned_slots(plan)) {
    if (!files.contains(slot.shard)) files[slot.shard] = read_shard(plan, slot.shard, collected.gaps);
    if (!recipes.contains(slot.study)) recipes[slot.study] = read_recipe(*slot.toolchain);
    const std::optional<ShardFile>& file = files[slot.shard];
    if (!file) continue;

    const auto found = std::ranges::find_if(file->slots, [&](const SlotResult& result) {
      return result.study == slot.study->name && result.slot == slot.selectors;
    });
    const SlotResult* result = found == file->slots.end() ? nullptr : &*found;
    if (const auto reason =
            objection(result, verdict_key(plan, slot, recipes[slot.study]), slot, evidence.at(slot.study))) {
      collected.gaps.push_back(fmt::format("shard {}: {} {}; {}", slot.shard, slot.name(), *reason, rerun(slot.shard)));
      continue;
    }
    const Verdict verdict = result->verdict.value_or(Verdict{});
    if (const auto reason = slot.study->objection_to(verdict.winner)) {
      fail("{}: the winner of {} is refused: {}", shard_file_path(plan, slot.shard).string(), slot.name(), *reason);
    }
    collected.findings.push_back({slot.study, slot.selectors, result->target, verdict});
  }
  require_one_target(collected.findings);
  return collected;
}

}  // namespace shardtune
