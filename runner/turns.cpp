#include "runner/turns.hpp"

namespace shardtune {

std::unique_lock<Turns> Turns::take(Urgency urgency) {
  std::unique_lock lock(mutex_);
  const auto place = queue_.emplace(urgency, tickets_++).first;
  freed_.wait(lock, [&] { return !taken_ && place == queue_.begin(); });
  queue_.erase(place);
  taken_ = true;
  return {*this, std::adopt_lock};
}

void Turns::unlock() {
  const std::scoped_lock lock(mutex_);
  taken_ = false;
  freed_.notify_all();
}

std::size_t Turns::waiting() const {
  const std::scoped_lock lock(mutex_);
  return queue_.size();
}

}  // namespace shardtune
