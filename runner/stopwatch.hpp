#pragma once

#include <chrono>

namespace shardtune {

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
  }

  // The moment at which it shows so many seconds.
  [[nodiscard]] auto at(double seconds) const { return started_ + std::chrono::duration<double>(seconds); }

 private:
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

}  // namespace shardtune
