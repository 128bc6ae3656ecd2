#pragma once

#include <vector>

#include "runner/modules.hpp"
#include "runner/supervisor.hpp"

namespace shardtune {

// Measures one slot's compiled candidates through a worker; a Sampler. Its caller holds the device's turn.
class Bench {
 public:
  Bench(const Slot& slot, Candidate incumbent, Modules& modules, Supervisor& supervisor);

  void operator()(Trial& trial, std::size_t workload, int samples, bool check);

 private:
  Supervisor::Answer attempt(const Trial& trial, std::size_t workload, int samples, bool check, Seconds timeout);
  [[nodiscard]] Seconds patience(std::size_t workload) const;

  const Slot& slot_;
  Candidate incumbent_;
  Modules& modules_;
  Supervisor& supervisor_;
  std::vector<Seconds> longest_;  // of each workload's answered requests
};

}  // namespace shardtune
