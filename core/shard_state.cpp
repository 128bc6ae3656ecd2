#include "core/shard_state.hpp"

#include <algorithm>
#include <array>

#include "core/file_lock.hpp"
#include "core/recipe.hpp"

namespace shardtune {
namespace {

Path job_file_path(const Plan& plan, int shard, const char* extension) {
  return jobs_directory(plan) / shard_file_path(plan, shard).filename().replace_extension(extension);
}

void add_gap(ShardState& state, ShardState::Kind kind, std::string gap) {
  if (state.kind != ShardState::Kind::failed) state.kind = kind;
  state.gaps.push_back(std::move(gap));
}

// Nothing, and a gap, if the shard has no usable file.
std::optional<ShardFile> usable_file(const Plan& plan, ShardState& state) try {
  const Path path = shard_file_path(plan, state.shard);
  if (!std::filesystem::exists(path)) {
    add_gap(state, ShardState::Kind::missing, path.string() + " is missing");
    return std::nullopt;
  }
  ShardFile file = read_shard_file(path);
  if (file.shard == state.shard && file.shards == plan.shards) return file;
  add_gap(state, ShardState::Kind::stale,
          fmt::format("{} is shard {} of {}, but the plan has {} shards", path.string(), file.shard, file.shards,
                      plan.shards));
  return std::nullopt;
} catch (const Error& error) {
  add_gap(state, ShardState::Kind::failed, error.what());
  return std::nullopt;
}

void judge_slot(const Slot& slot, const std::string& key, const Evidence& evidence, const ShardFile& file,
                ShardState& state) {
  using enum ShardState::Kind;
  const auto result = std::ranges::find_if(file.slots, [&](const SlotResult& stored) {
    return stored.study == slot.study->name && stored.slot == slot.selectors;
  });
  if (result == file.slots.end()) {
    add_gap(state, stale, slot.name() + " has no result");
    return;
  }
  const std::optional<Verdict>& verdict = result->verdict;
  if (result->key != key) {
    add_gap(state, stale, slot.name() + " was measured with other sources, flags, compiler, sizes or parameters");
  } else if (!verdict) {
    add_gap(state, failed, slot.name() + " failed: " + result->error);
  } else if (const auto reason = slot.study->objection_to(verdict->winner)) {
    add_gap(state, failed, fmt::format("the winner of {} is refused: {}", slot.name(), *reason));
  } else if (!verdict->stands_against(evidence.incumbent(*slot.study, result->target, slot.selectors))) {
    add_gap(state, stale, slot.name() + " has had its entry changed since it was measured");
  } else {
    state.finished[&slot] = *result;
  }
}

// A run that is going on, or that broke off, says more than the file that an earlier one left.
void note_last_run(const Plan& plan, ShardState& state) {
  const Path error = shard_error_path(plan, state.shard);
  if (FileLock::is_held(shard_lock_path(plan, state.shard))) {
    state.kind = ShardState::Kind::running;
    state.gaps = {"it is still running"};
  } else if (state.kind != ShardState::Kind::failed && std::filesystem::exists(error)) {
    state.kind = ShardState::Kind::failed;
    state.gaps.insert(state.gaps.begin(), "its last run failed: " + read_file(error));
  }
}

}  // namespace

std::string_view ShardState::kind_name() const {
  return std::array{"done", "running", "failed", "stale", "missing"}.at(static_cast<std::size_t>(kind));
}

std::vector<ShardState> shard_states(const Plan& plan, const std::vector<Slot>& slots,
                                     const std::map<const Study*, Evidence>& evidence) {
  std::map<int, std::vector<const Slot*>> shards;
  std::map<const Study*, Recipe> recipes;
  for (const Slot& slot : slots) {
    shards[slot.shard].push_back(&slot);
    if (!recipes.contains(slot.study)) recipes[slot.study] = read_recipe(*slot.toolchain);
  }
  std::vector<ShardState> states;
  for (const auto& [shard, its_slots] : shards) {
    ShardState& state = states.emplace_back(ShardState{shard, ShardState::Kind::done, its_slots.size()});
    if (const std::optional<ShardFile> file = usable_file(plan, state)) {
      for (const Slot* slot : its_slots)
        judge_slot(*slot, verdict_key(plan, *slot, recipes[slot->study]), evidence.at(slot->study), *file, state);
    }
    if (state.kind != ShardState::Kind::done) note_last_run(plan, state);
  }
  return states;
}

Path jobs_directory(const Plan& plan) { return plan.results_directory / "jobs"; }

Path shard_lock_path(const Plan& plan, int shard) { return job_file_path(plan, shard, ".lock"); }

Path shard_error_path(const Plan& plan, int shard) { return job_file_path(plan, shard, ".error"); }

}  // namespace shardtune
