#pragma once

#include <optional>
#include <set>

#include "core/file_lock.hpp"
#include "core/plan.hpp"
#include "core/target.hpp"
#include "core/trial.hpp"
#include "runner/process.hpp"
#include "runner/turns.hpp"
#include "runner/worker/protocol.hpp"

namespace shardtune {

// Keeps a worker running on one device, and outlives whatever a candidate does to it.
class Supervisor {
 public:
  // The right to measure. No other thread, shard or build tree has it for this device meanwhile.
  struct Turn {
    std::unique_lock<Turns> among_threads;
    FileLock among_processes;
  };

  struct Answer {
    std::optional<Failure> failure;
    bool killed = false;  // from outside, as by a scheduler or for want of memory
    Timing timing;
    bool checked = false;
  };

  // Fails if there is no device, or if it is not of the toolchain's architecture.
  explicit Supervisor(const Toolchain& toolchain);

  [[nodiscard]] const Target& target() const { return target_; }
  [[nodiscard]] const std::string& device() const { return device_; }

  // Spent so far on starting workers and loading modules.
  [[nodiscard]] double seconds_loading() const { return loading_.count(); }

  Turn take_turn(Turns::Urgency urgency);

  Answer load(const Path& module, Seconds timeout);
  // `next`, if given and loaded, is sent along, so that the worker goes on to it without waiting for us. Unless this
  // answer is a failure, it must be the very next request.
  Answer sample(const protocol::SampleRequest& request, Seconds timeout, const protocol::SampleRequest* next);
  Answer launch(const protocol::Launch& launch, Seconds timeout);

  // The next request gets a new process.
  void restart();

 private:
  protocol::Hello start();
  void send(const Json& request);
  Answer receive(Seconds timeout);

  const Toolchain& toolchain_;
  std::optional<Process> worker_;
  std::set<Path> loaded_;
  int unanswered_ = 0;
  Target target_;
  std::string device_;
  Seconds loading_{0};
  Turns turns_;
};

}  // namespace shardtune
