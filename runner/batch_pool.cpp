#include "runner/batch_pool.hpp"

namespace shardtune {
namespace {

// Beyond this, sharing saves little and keeps more slots from their next round.
bool worth_sharing(const Study& study, std::size_t candidates) {
  constexpr std::size_t most_candidates = 24;
  constexpr double most_seconds = 30;
  return candidates <= most_candidates && study.cost * static_cast<double>(candidates) <= most_seconds;
}

}  // namespace

// The slot that opens a batch builds it, once a job is idle. Until then others may join.
void BatchPool::build(Modules::Order order, std::size_t jobs) {
  const Study* study = order.slot->study;
  std::unique_lock lock(mutex_);
  std::shared_ptr<Queued>& open = open_[study];
  const bool joins = open && worth_sharing(*study, open->candidates + order.candidates.size());
  if (!joins) {
    open = std::make_shared<Queued>();
    open->task = std::packaged_task<void()>([this, jobs, &orders = open->orders] { build_(orders, jobs); });
    open->built = open->task.get_future();
  }
  const std::shared_ptr<Queued> batch = open;
  batch->candidates += order.candidates.size();
  batch->orders.push_back(std::move(order));
  lock.unlock();

  if (!joins) {
    idle_jobs_.acquire();
    lock.lock();
    if (open == batch) open.reset();
    lock.unlock();
    batch->task();
    idle_jobs_.release();
  }
  batch->built.get();
}

}  // namespace shardtune
