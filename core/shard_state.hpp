#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/evidence.hpp"
#include "core/shard_file.hpp"
#include "core/shards.hpp"

namespace shardtune {

// How far a shard has come, as the folder of results tells it.
struct ShardState {
  enum class Kind {
    done,
    running,
    failed,  // its last run ended in an error, a slot has no winner, or its file cannot be read
    stale,   // its file is of other sources, settings or entries, or of another number of shards
    missing  // it has not run, or was interrupted
  };

  int shard = 0;
  Kind kind = Kind::done;
  std::size_t slots = 0;
  std::map<const Slot*, SlotResult> finished;  // those with a verdict that is current
  std::vector<std::string> gaps;               // why the others are not

  [[nodiscard]] std::string_view kind_name() const;
};

// Of each shard that one of the slots is in, in order. A shard without slots has nothing to do.
std::vector<ShardState> shard_states(const Plan& plan, const std::vector<Slot>& slots,
                                     const std::map<const Study*, Evidence>& evidence);

// Has the two files below, and the logs of a cluster's jobs.
Path jobs_directory(const Plan& plan);

// A shard holds this lock while it runs.
Path shard_lock_path(const Plan& plan, int shard);

// Holds the error that ended the shard's last run, if one did.
Path shard_error_path(const Plan& plan, int shard);

}  // namespace shardtune
