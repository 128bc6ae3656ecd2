#pragma once

#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <semaphore>

#include "runner/modules.hpp"

namespace shardtune {

// Lets the slots of a study that wait for a compiler at the same time share a source, and with it
// what a source costs whatever is in it.
class BatchPool {
 public:
  using Build = std::function<void(const std::vector<Modules::Order>&, std::size_t jobs)>;

  BatchPool(std::size_t jobs, Build build) : build_(std::move(build)), idle_jobs_(static_cast<std::ptrdiff_t>(jobs)) {}

  // Returns when the order is built. `jobs` is how many compilers its batch may be spread over.
  void build(Modules::Order order, std::size_t jobs);

 private:
  struct Queued {
    std::vector<Modules::Order> orders;
    std::size_t candidates = 0;
    std::packaged_task<void()> task;
    std::shared_future<void> built;
  };

  Build build_;
  std::counting_semaphore<> idle_jobs_;
  std::mutex mutex_;
  std::map<const Study*, std::shared_ptr<Queued>> open_;
};

}  // namespace shardtune
