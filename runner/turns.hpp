#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <set>

namespace shardtune {

// A mutex that threads get in the order in which they asked, the urgent ones first.
class Turns {
 public:
  enum class Urgency : std::uint8_t { urgent, can_wait };

  std::unique_lock<Turns> take(Urgency urgency);
  void unlock();

  // How many threads wait for a turn.
  [[nodiscard]] std::size_t waiting() const;

 private:
  mutable std::mutex mutex_;
  std::condition_variable freed_;
  std::set<std::pair<Urgency, std::uint64_t>> queue_;
  std::uint64_t tickets_ = 0;
  bool taken_ = false;
};

}  // namespace shardtune
