#pragma once

#include "core/shards.hpp"
#include "core/target.hpp"
#include "runner/worker/protocol.hpp"

namespace shardtune {

// The values of @workload_0@ and so on.
Assignment workload_values(const Workload& workload);

// Whether it is given @cache@.
bool uses_cache(const Program& program);

// One launch of a study's program, with every @name@ filled in.
class ProgramLaunch {
 public:
  struct Folders {
    Path scratch;  // an empty one, in which the program runs
    Path cache;    // the candidate's own; made if the study uses it
  };

  // Writes the candidate's file into the scratch folder.
  ProgramLaunch(const Slot& slot, const Target& target, const Candidate& candidate, const Workload& workload,
                const Folders& folders);

  [[nodiscard]] protocol::Launch launch(Seconds timeout) const;
  [[nodiscard]] protocol::Launch check(Seconds timeout) const;

  // The first of the expected texts that the program has not printed.
  [[nodiscard]] std::optional<std::string> missing_text() const;

 private:
  [[nodiscard]] std::vector<std::string> filled(std::vector<std::string> patterns) const;

  const Program& program_;
  Path scratch_;
  Assignment values_;
};

}  // namespace shardtune
