#pragma once

#include <set>

#include "core/scratch_directory.hpp"
#include "runner/program_launch.hpp"
#include "runner/supervisor.hpp"

namespace shardtune {

// Has a worker launch one slot's program, and judges what each launch leaves behind.
class ProgramBench {
 public:
  ProgramBench(const Slot& slot, const Recipe& recipe, Supervisor& supervisor);

  // A launch is a sample, and is checked as it is timed. A slow program gets one launch, however many were asked for.
  Supervisor::Answer sample(const Candidate& candidate, std::size_t workload, int samples, bool check, Seconds timeout);

 private:
  Supervisor::Answer launch_once(const Candidate& candidate, std::size_t workload, bool check, Seconds timeout);
  Supervisor::Answer ask_worker(const protocol::Launch& launch);
  [[nodiscard]] Path cache_of(const Candidate& candidate) const;

  const Slot& slot_;
  Program program_;
  const Recipe& recipe_;
  Supervisor& supervisor_;
  ScratchDirectory folder_;
  std::set<std::pair<Candidate, std::size_t>> warm_;  // the workloads that each candidate's cache has seen
};

}  // namespace shardtune
