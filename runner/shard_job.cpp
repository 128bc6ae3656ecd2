#include "runner/shard_job.hpp"

#include <algorithm>
#include <set>

#include "core/file_lock.hpp"
#include "runner/devices.hpp"
#include "runner/fingerprint.hpp"
#include "runner/supervisor.hpp"

namespace shardtune {
namespace {

// Such a slot depends on that study's entry, and only its journal tells with which one it was measured.
bool follows_an_untuned_slot(const Slot& slot, const std::vector<Slot>& slots) {
  return !slot.study->after.empty() && std::ranges::none_of(slots, [&](const Slot& other) {
    return other.study->name == slot.study->after && other.selectors == slot.selectors;
  });
}

// A study's results are published for one model. The shards that a scheduler put on another have to run again.
void mark_other_models(std::vector<ShardState>& states) {
  std::map<const Study*, std::map<Target, int>> tally;
  for (const ShardState& state : states) {
    for (const auto& [slot, result] : state.finished) ++tally[slot->study][result.target];
  }
  for (ShardState& state : states) {
    for (const auto& [slot, result] : state.finished) {
      const Target& usual =
          std::ranges::max_element(tally[slot->study], {}, &std::pair<const Target, int>::second)->first;
      if (state.kind != ShardState::Kind::done || result.target == usual) continue;
      state.kind = ShardState::Kind::stale;
      state.gaps = {fmt::format("it ran on {}, and others on {}", result.target.describe(), usual.describe())};
    }
  }
}

bool is_done_here(const Plan& plan, const std::vector<Slot>& slots) {
  if (std::ranges::any_of(slots, [&](const Slot& slot) { return follows_an_untuned_slot(slot, slots); })) return false;
  const std::vector<ShardState> states = current_shard_states(plan, slots);
  if (states.empty() || states[0].kind != ShardState::Kind::done) return false;
  std::map<Path, Target> present;
  return std::ranges::all_of(states[0].finished, [&](const auto& finished) {
    const Toolchain& toolchain = *finished.first->toolchain;
    if (!present.contains(toolchain.worker)) {
      const std::optional<Target> listed = toolchain.on_host() ? std::nullopt : allocated_gpu();
      present[toolchain.worker] = listed ? *listed : Supervisor(toolchain).target();
    }
    return present[toolchain.worker] == finished.second.target;
  });
}

// The error that is being reported may be the very reason why this cannot be written.
void leave_error(const Path& path, const char* error, const Print& print) try {
  replace_file(path, error);
} catch (const std::exception& second) {
  print(second.what());
}

}  // namespace

std::vector<ShardState> current_shard_states(const Plan& plan, const std::vector<Slot>& slots) {
  std::set<const Toolchain*> checked;
  for (const Slot& slot : slots) {
    if (checked.insert(slot.toolchain).second) require_current(plan, read_recipe(*slot.toolchain), false);
  }
  std::vector<ShardState> states = shard_states(plan, slots, read_evidence(plan));
  mark_other_models(states);
  return states;
}

void run_as_job(const Plan& plan, int shard, const std::vector<Slot>& slots, const Print& print,
                const std::function<void()>& tune) {
  const Path lock_path = shard_lock_path(plan, shard);
  const Path error_path = shard_error_path(plan, shard);
  make_folder(lock_path.parent_path());
  if (FileLock::is_held(lock_path)) print(fmt::format("Shard {} is running elsewhere; waiting for it", shard));
  const FileLock lock(lock_path);
  std::filesystem::remove(error_path);
  try {
    const auto on_gpu = std::ranges::find_if(slots, [](const Slot& slot) { return !slot.toolchain->on_host(); });
    if (on_gpu != slots.end()) keep_to_allocated_gpu(*on_gpu->toolchain);
    is_done_here(plan, slots) ? print(fmt::format("{} is up to date", shard_file_path(plan, shard).string())) : tune();
  } catch (const std::exception& error) {
    leave_error(error_path, error.what(), print);
    throw;
  }
}

}  // namespace shardtune
