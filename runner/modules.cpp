#include "runner/modules.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/digest.hpp"
#include "core/file_lock.hpp"
#include "core/json.hpp"
#include "core/parallel_for.hpp"
#include "runner/compile_jobs.hpp"
#include "runner/device_lock.hpp"
#include "runner/stopwatch.hpp"

namespace shardtune {
namespace {

namespace fs = std::filesystem;

constexpr double largest_batch = 32;

// In a study's COST. Every batch starts the compiler and instantiates what its candidates share, so a core gets
// one batch of a short job and two of a longer one. Only the last batches of a very long job shrink further.
double smallest_batch_cost(double cost_per_core) {
  constexpr double worth_halving = 6;
  constexpr double longest_tail = 30;
  return cost_per_core < worth_halving ? cost_per_core : std::min(cost_per_core / 2, longest_tail);
}

// Written beside each module once it is whole.
Path manifest_of(Path module) { return module.replace_extension(".json"); }

void add_to_index(std::map<std::string, Modules::Location>& index, const Path& module, const Json& manifest) {
  Modules::Location location{module};
  location.seconds = manifest.at("seconds").get<double>() / static_cast<double>(manifest.at("benchmarks").size());
  take(manifest, "failure", location.failure);
  if (!location.failure && !fs::exists(module)) return;
  for (const Json& benchmark : manifest.at("benchmarks")) {
    index[benchmark] = location;
    ++location.index;
  }
}

class JobHeld {
 public:
  explicit JobHeld(std::counting_semaphore<>& free_jobs) : free_jobs_(free_jobs) { free_jobs_.acquire(); }
  JobHeld(const JobHeld&) = delete;
  ~JobHeld() { free_jobs_.release(); }

 private:
  std::counting_semaphore<>& free_jobs_;
};

}  // namespace

Modules::Modules(const Plan& plan, Sizes sizes)
    : jobs_(compile_jobs()), free_jobs_(static_cast<std::ptrdiff_t>(jobs_)) {
  for (const auto& [study, toolchain] : plan.studies) {
    if (toolchain) compilers_.try_emplace(&study, plan, study, *toolchain, sizes);
  }
  allow_open_files_for(jobs_);
}

Modules::Index& Modules::index(const Slot& slot) {
  const auto [found, is_new] = indices_.try_emplace(slot.study);
  if (!is_new) return found->second;
  std::error_code absent;
  for (const fs::directory_entry& file : fs::directory_iterator(compilers_.at(slot.study).cache_directory(), absent)) {
    if (file.path().extension() != ".json") continue;
    read_json_file(file, [&](const Json& manifest) {
      add_to_index(found->second, Path(file).replace_extension(".so"), manifest);
    });
  }
  return found->second;
}

// A batch may span a study's slots, which matters when each has only its default to build.
std::vector<Modules::Batch> Modules::missing_by_study(const std::vector<Order>& orders) {
  const std::scoped_lock lock(mutex_);
  std::vector<Batch> missing;
  std::set<std::pair<const Study*, std::string>> seen;
  for (const auto& [slot, candidates, deadline] : orders) {
    // Neighbours in a space are alike in cost, so batches of them would be unequal.
    std::map<std::string, std::string> shuffled;
    for (const Candidate& candidate : candidates) {
      const std::string benchmark = slot->benchmark_of(candidate);
      shuffled[digest(benchmark)] = benchmark;
    }
    for (auto& [place, benchmark] : shuffled) {
      if (benchmark.empty() || index(*slot).contains(benchmark) || !seen.emplace(slot->study, benchmark).second)
        continue;
      if (missing.empty() || missing.back().slot->study != slot->study) missing.push_back({slot});
      missing.back().benchmarks.push_back(std::move(benchmark));
    }
  }
  // The dearest first, so that no long batch is left for the end.
  std::ranges::stable_sort(missing, std::greater(), [](const Batch& batch) { return batch.slot->study->cost; });
  return missing;
}

// Ahead of the batches, which would each hold a core while they wait for it.
void Modules::precompile(const std::vector<Batch>& missing, std::size_t jobs) {
  std::set<std::string> keys;
  std::vector<Compiler*> distinct;
  for (const Batch& batch : missing) {
    if (keys.insert(recipe(*batch.slot).key).second) distinct.push_back(&compilers_.at(batch.slot->study));
  }
  parallel_for(distinct.size(), jobs, [&](std::size_t i) { distinct[i]->precompile(); });
}

void Modules::build(const std::vector<Order>& orders, std::size_t jobs, const Report& report) {
  const std::vector<Batch> missing = missing_by_study(orders);
  std::size_t total = 0;
  double cost_left = 0;
  for (const auto& [slot, benchmarks] : missing) {
    total += benchmarks.size();
    cost_left += slot->study->cost * static_cast<double>(benchmarks.size());
  }

  const double total_cost = cost_left;
  const double smallest = smallest_batch_cost(total_cost / static_cast<double>(jobs));

  // Batches shrink towards the end, so that all cores finish together.
  constexpr double rounding = 0.25;
  std::vector<Batch> batches;
  for (const auto& [slot, benchmarks] : missing) {
    for (auto next = benchmarks.begin(); next != benchmarks.end();) {
      const double fair = std::max(cost_left / static_cast<double>((2 * jobs) - 1), smallest) / slot->study->cost;
      const auto wanted = static_cast<std::ptrdiff_t>(std::clamp(std::ceil(fair - rounding), 1.0, largest_batch));
      const std::ptrdiff_t size = std::min(wanted, benchmarks.end() - next);
      batches.push_back({slot, Benchmarks(next, next + size)});
      next += size;
      cost_left -= slot->study->cost * static_cast<double>(size);
    }
  }

  std::optional<FileLock> nobody_is_timed;
  if (std::ranges::any_of(missing, [](const Batch& batch) { return batch.slot->toolchain->on_host(); })) {
    nobody_is_timed.emplace(device_lock_path(host_lock_name), FileLock::Mode::shared);
  }
  precompile(missing, jobs);
  Deadline deadline;
  for (const Order& order : orders) deadline = std::max(deadline, order.deadline);
  std::size_t done = 0;
  double cost_done = 0;
  parallel_for(batches.size(), jobs, [&](std::size_t i) {
    const JobHeld job(free_jobs_);
    build_batch(*batches[i].slot, batches[i].benchmarks, deadline);
    const std::scoped_lock lock(mutex_);
    done += batches[i].benchmarks.size();
    cost_done += batches[i].slot->study->cost * static_cast<double>(batches[i].benchmarks.size());
    if (report) report(done, total, done == total ? 1 : cost_done / total_cost);
  });
}

bool Modules::build_batch(const Slot& slot, const Benchmarks& benchmarks, Deadline deadline) {
  if (benchmarks.empty()) return true;
  Json manifest = {{"benchmarks", benchmarks}};
  Compiler& compiler = compilers_.at(slot.study);
  const Path module = compiler.cache_directory() / (digest(json_text(manifest)) + ".so");
  const Stopwatch stopwatch;
  const std::optional<Diagnostics> diagnostics = compiler.build(benchmarks, module, deadline);
  manifest["seconds"] = stopwatch.seconds();
  if (!diagnostics || benchmarks.size() == 1) {
    if (diagnostics) manifest["failure"] = Failure{cause::compile_error, diagnostics->summary};
    replace_file(manifest_of(module), json_text(manifest));
    const std::scoped_lock lock(mutex_);
    add_to_index(index(slot), module, manifest);
  } else {
    // A warning also mentions a line, so a suspect is guilty only if it fails alone.
    Benchmarks others;
    bool found_guilty = false;
    for (std::size_t i = 0; i < benchmarks.size(); ++i) {
      if (!diagnostics->suspects.contains(i)) {
        others.push_back(benchmarks[i]);
      } else if (!build_batch(slot, {benchmarks[i]}, deadline)) {
        found_guilty = true;
      }
    }
    if (found_guilty) {
      build_batch(slot, others, deadline);
    } else {
      build_halves(slot, others, deadline);
    }
  }
  return !diagnostics;
}

void Modules::build_halves(const Slot& slot, const Benchmarks& benchmarks, Deadline deadline) {
  const auto middle = benchmarks.begin() + (std::ssize(benchmarks) / 2);
  build_batch(slot, {benchmarks.begin(), middle}, deadline);
  build_batch(slot, {middle, benchmarks.end()}, deadline);
}

Modules::Location Modules::locate(const Slot& slot, const Candidate& candidate) {
  const std::scoped_lock lock(mutex_);
  return index(slot).at(slot.benchmark_of(candidate));
}

double Modules::seconds_building(const Slot& slot, const std::vector<Trial>& trials) {
  std::set<std::string> benchmarks;
  for (const Trial& trial : trials) benchmarks.insert(slot.benchmark_of(trial.candidate));
  const std::scoped_lock lock(mutex_);
  double seconds = 0;
  for (const std::string& benchmark : benchmarks) {
    if (const auto found = index(slot).find(benchmark); found != index(slot).end()) seconds += found->second.seconds;
  }
  return seconds;
}

bool Modules::split(const Slot& slot, const Path& module) {
  const Benchmarks benchmarks = parse_json_file(manifest_of(module)).at("benchmarks");
  if (benchmarks.size() == 1) return false;
  fs::remove(manifest_of(module));
  fs::remove(module);
  build_halves(slot, benchmarks, {});
  return true;
}

}  // namespace shardtune
