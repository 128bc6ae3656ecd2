#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "core/shards.hpp"
#include "runner/search/domain.hpp"

namespace shardtune {

// What a shard's slots have found so far, for the searches of the slots like them.
class Experience {
 public:
  void remember(const Slot& slot, search::Trace trace);

  // Of the study's other slots.
  [[nodiscard]] std::vector<search::Precedent> of_slots_like(const Slot& slot) const;

 private:
  mutable std::mutex mutex_;
  std::map<const Slot*, search::Trace> traces_;
};

}  // namespace shardtune
