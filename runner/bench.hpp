#pragma once

#include <vector>

#include "runner/modules.hpp"
#include "runner/program_bench.hpp"
#include "runner/sampler.hpp"
#include "runner/supervisor.hpp"

namespace shardtune {

// What has a worker take one sample of one launch of a compiled candidate, unchecked.
protocol::SampleRequest request_for(const Slot& slot, const Candidate& candidate, const Modules::Location& location,
                                    const Workload& workload);

// Measures one slot's candidates through a worker; a Sampler. Its caller holds the device's turn.
class Bench {
 public:
  Bench(const Slot& slot, Candidate incumbent, Modules& modules, Supervisor& supervisor);

  void operator()(const std::vector<Take>& takes, const std::function<void(const Trial&)>& on_failure = {});

 private:
  void perform(const Take& take, const Take* next);
  Supervisor::Answer attempt(const Take& take, Seconds timeout, const Take* next);
  [[nodiscard]] protocol::SampleRequest request_of(const Take& take, const Modules::Location& location) const;
  [[nodiscard]] Seconds patience(std::size_t workload) const;

  const Slot& slot_;
  Candidate incumbent_;
  Modules& modules_;
  Supervisor& supervisor_;
  std::optional<ProgramBench> program_;
  std::vector<Seconds> longest_;  // of each workload's answered requests
};

}  // namespace shardtune
