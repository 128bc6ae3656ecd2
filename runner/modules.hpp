#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <semaphore>
#include <vector>

#include "core/shards.hpp"
#include "core/trial.hpp"
#include "runner/compiler.hpp"

namespace shardtune {

// The compiled candidates of a build tree. They are built in batches, and cached by content.
class Modules {
 public:
  struct Location {
    Path module;
    int index = 0;
    std::optional<Failure> failure;  // it did not compile
    double seconds = 0;              // its share of the time that its batch took to build
  };

  struct Order {
    const Slot* slot;
    std::vector<Candidate> candidates;
    Deadline deadline;
  };

  using Report = std::function<void(std::size_t done, std::size_t total, double share_of_cost)>;

  explicit Modules(const Plan& plan, Sizes sizes = Sizes::declared);

  [[nodiscard]] const Recipe& recipe(const Slot& slot) const { return compilers_.at(slot.study).recipe(); }

  [[nodiscard]] std::size_t jobs() const { return jobs_; }

  // Compiles those that are not cached, in batches for `jobs` compilers. Any number of threads may
  // call it; they share the cores. Throws OutOfTime if any order's deadline passes first.
  void build(const std::vector<Order>& orders, std::size_t jobs, const Report& report = {});

  // Of a candidate that has been through build().
  Location locate(const Slot& slot, const Candidate& candidate);

  // What the trials' benchmarks took to compile, whenever that was.
  double seconds_building(const Slot& slot, const std::vector<Trial>& trials);

  // Builds the module again as two, to find which candidate keeps it from loading. False if it has only one.
  bool split(const Slot& slot, const Path& module);

 private:
  using Benchmarks = std::vector<std::string>;
  using Index = std::map<std::string, Location>;

  struct Batch {
    const Slot* slot;  // any of the study's
    Benchmarks benchmarks;
  };

  std::vector<Batch> missing_by_study(const std::vector<Order>& orders);
  void precompile(const std::vector<Batch>& missing, std::size_t jobs);
  Index& index(const Slot& slot);
  // False if the benchmarks did not compile together.
  bool build_batch(const Slot& slot, const Benchmarks& benchmarks, Deadline deadline);
  void build_halves(const Slot& slot, const Benchmarks& benchmarks, Deadline deadline);

  std::map<const Study*, Compiler> compilers_;
  std::size_t jobs_;
  std::counting_semaphore<> free_jobs_;
  std::mutex mutex_;
  std::map<const Study*, Index> indices_;
};

}  // namespace shardtune
