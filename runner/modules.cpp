#include "runner/modules.hpp"

#include <algorithm>
#include <set>

#include "core/digest.hpp"
#include "core/file_lock.hpp"
#include "runner/device_lock.hpp"
#include "runner/parallel.hpp"
#include "runner/stopwatch.hpp"

namespace shardtune {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_batch = 24;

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

Modules::Modules(const Plan& plan) : jobs_(compile_jobs()), free_jobs_(static_cast<std::ptrdiff_t>(jobs_)) {
  for (const auto& [study, toolchain] : plan.studies) {
    if (toolchain) compilers_.try_emplace(&study, plan, *toolchain);
  }
}

Path Modules::directory(const Slot& slot) const {
  return compilers_.at(slot.study).cache_directory() / digest(slot.name());
}

Modules::Index& Modules::index(const Slot& slot) {
  const auto [found, is_new] = indices_.try_emplace(&slot);
  std::error_code absent;
  for (const fs::directory_entry& file :
       is_new ? fs::directory_iterator(directory(slot), absent) : fs::directory_iterator()) {
    if (file.path().extension() != ".json") continue;
    read_json_file(file, [&](const Json& manifest) {
      add_to_index(found->second, Path(file).replace_extension(".so"), manifest);
    });
  }
  return found->second;
}

void Modules::build(const std::vector<Order>& orders, std::size_t jobs, const Report& report) {
  std::vector<Benchmarks> missing;
  std::size_t total = 0;
  for (const auto& [slot, candidates] : orders) {
    const std::scoped_lock lock(mutex_);
    std::set<std::string> seen;
    missing.emplace_back();
    for (const Candidate& candidate : candidates) {
      std::string benchmark = slot->benchmark_of(candidate);
      if (!benchmark.empty() && !index(*slot).contains(benchmark) && seen.insert(benchmark).second)
        missing.back().push_back(std::move(benchmark));
    }
    total += missing.back().size();
  }

  // Batches shrink towards the end, so that all cores finish together.
  std::vector<std::pair<const Slot*, Benchmarks>> batches;
  std::size_t left = total;
  for (std::size_t i = 0; i < orders.size(); ++i) {
    for (auto next = missing[i].begin(); next != missing[i].end();) {
      const std::size_t wanted = std::clamp<std::size_t>(left / ((2 * jobs) - 1), total > jobs ? 2 : 1, largest_batch);
      const auto size = std::min(static_cast<std::ptrdiff_t>(wanted), missing[i].end() - next);
      batches.emplace_back(orders[i].slot, Benchmarks(next, next + size));
      next += size;
      left -= static_cast<std::size_t>(size);
    }
  }

  std::optional<FileLock> nobody_is_timed;
  if (std::ranges::any_of(batches, [](const auto& batch) { return batch.first->toolchain->on_host(); })) {
    nobody_is_timed.emplace(device_lock_path(host_lock_name), FileLock::Mode::shared);
  }
  std::size_t done = 0;
  parallel_for(batches.size(), jobs, [&](std::size_t i) {
    const JobHeld job(free_jobs_);
    build_batch(*batches[i].first, batches[i].second);
    const std::scoped_lock lock(mutex_);
    done += batches[i].second.size();
    if (report) report(done, total);
  });
}

void Modules::build_batch(const Slot& slot, const Benchmarks& benchmarks) {
  if (benchmarks.empty()) return;
  Json manifest = {{"benchmarks", benchmarks}};
  const Path module = directory(slot) / (digest(json_text(manifest)) + ".so");
  const Stopwatch stopwatch;
  const std::optional<Diagnostics> diagnostics = compilers_.at(slot.study).build(benchmarks, module);
  manifest["seconds"] = stopwatch.seconds();
  if (!diagnostics || benchmarks.size() == 1) {
    if (diagnostics) manifest["failure"] = Failure{cause::compile_error, diagnostics->summary};
    replace_file(manifest_of(module), json_text(manifest));
    const std::scoped_lock lock(mutex_);
    add_to_index(index(slot), module, manifest);
  } else if (diagnostics->suspects.empty()) {
    build_halves(slot, benchmarks);
  } else {
    // A warning also mentions a line, so a suspect is guilty only if it fails alone.
    Benchmarks others;
    for (std::size_t i = 0; i < benchmarks.size(); ++i) {
      diagnostics->suspects.contains(i) ? build_batch(slot, {benchmarks[i]}) : others.push_back(benchmarks[i]);
    }
    build_batch(slot, others);
  }
}

void Modules::build_halves(const Slot& slot, const Benchmarks& benchmarks) {
  const auto middle = benchmarks.begin() + (std::ssize(benchmarks) / 2);
  build_batch(slot, {benchmarks.begin(), middle});
  build_batch(slot, {middle, benchmarks.end()});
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
  for (const auto& [benchmark, location] : index(slot))
    seconds += benchmarks.contains(benchmark) ? location.seconds : 0;
  return seconds;
}

bool Modules::split(const Slot& slot, const Path& module) {
  const Benchmarks benchmarks = parse_json_file(manifest_of(module)).at("benchmarks");
  if (benchmarks.size() == 1) return false;
  fs::remove(manifest_of(module));
  fs::remove(module);
  build_halves(slot, benchmarks);
  return true;
}

}  // namespace shardtune
