// Runs a study's benchmarks without Shardtune's runner, as rocPRIM's own benchmarks run: with five warm-ups
// and ten launches an iteration, and with no check.
//
//   plain-timer [--benchmark_...] [--fresh-input] [--turns] MODULE...
//
// Benchmarks run in the order of their names, for one iteration, and neighbours share their input. With
// --fresh-input they run for Google Benchmark's minimum time, and the input is made again each time that it
// enters a benchmark, and paid for as rocPRIM does, on the host.
// With --turns, the variants of one slot and workload take eleven turns each. A name is SLOT|WORKLOAD|VARIANT|.
#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <memory>
#include <random>
#include <shardtune/benchmark.hpp>
#include <shardtune/hip.hpp>
#include <string_view>
#include <vector>

namespace {

constexpr int warm_ups = 5;
constexpr int batch = 10;

using Owned = std::unique_ptr<void, void (*)(void*)>;

bool fresh_input = false;
std::vector<Owned> scratches;
std::map<std::pair<std::string, std::vector<std::int64_t>>, Owned> latest_problem;
std::map<std::string, std::pair<void (*)(benchmark::State&), std::vector<std::int64_t>>> benchmarks;

void require(int status) {
  if (status == 0) return;
  std::fprintf(stderr, "plain-timer: %s\n", hipGetErrorString(static_cast<hipError_t>(status)));
  std::_Exit(1);
}

// rocPRIM draws at most 2^20 random items and repeats them.
void make_on_host_and_upload(std::size_t bytes) {
  std::vector<unsigned> items(bytes / sizeof(unsigned));
  const std::size_t drawn = std::min<std::size_t>(items.size(), 1 << 20);
  std::generate_n(items.begin(), drawn, std::default_random_engine(std::random_device()()));
  for (std::size_t i = drawn; i < items.size(); i += drawn)
    std::copy_n(items.data(), std::min(drawn, items.size() - i), &items[i]);
  const shardtune::buffer<unsigned> on_device(items.size());
  require(hipMemcpy(on_device.data(), items.data(), items.size() * sizeof(unsigned), hipMemcpyHostToDevice));
}

auto* register_benchmark(const std::string& name, void (*function)(benchmark::State&),
                         const std::vector<std::int64_t>& arguments) {
  const auto entry = [function](benchmark::State& state) {
    function(state);
    scratches.clear();
  };
  return benchmark::RegisterBenchmark(name.c_str(), entry)->Args(arguments)->UseManualTime();
}

}  // namespace

// These stand in for Shardtune's runtime library.
namespace shardtune {

void* detail::allocate(std::size_t bytes) {
  void* memory = nullptr;
  require(hipMalloc(&memory, bytes + guard_bytes));
  require(hipMemset(memory, 0, bytes));
  return memory;
}

void detail::release(void* memory) { require(hipFree(memory)); }

void* scratch(std::size_t bytes) { return scratches.emplace_back(detail::allocate(bytes), detail::release).get(); }

void* detail::keep(const char* name, std::initializer_list<std::int64_t> arguments, callback make, void* const& made,
                   void (*destroy)(void*)) {
  const decltype(latest_problem)::key_type key{name, arguments};
  if (fresh_input || latest_problem.count(key) == 0) {
    latest_problem.clear();
    make();
    latest_problem.emplace(key, Owned(made, destroy));
  }
  return latest_problem.at(key).get();
}

void detail::measure(benchmark::State& state, std::initializer_list<comparison> /*outputs*/, callback launch,
                     callback prepare) {
  static const auto events = [] {
    std::array<std::array<hipEvent_t, 2>, batch> pairs{};
    for (auto& pair : pairs) {
      for (hipEvent_t& event : pair) require(hipEventCreate(&event));
    }
    return pairs;
  }();
  const auto run = [&](int launches) {
    for (int i = 0; i < launches; ++i) {
      require(prepare());
      require(hipEventRecord(events[i][0], nullptr));
      require(launch());
      require(hipEventRecord(events[i][1], nullptr));
    }
    require(hipDeviceSynchronize());
    double seconds = 0;
    for (int i = 0; i < launches; ++i) {
      float milliseconds = 0;
      require(hipEventElapsedTime(&milliseconds, events[i][0], events[i][1]));
      seconds += milliseconds / 1e3;
    }
    return seconds;
  };
  if (fresh_input) make_on_host_and_upload(static_cast<std::size_t>(state.range(0)));
  run(warm_ups);
  for ([[maybe_unused]] auto iteration : state) state.SetIterationTime(run(batch));
}

}  // namespace shardtune

// Modules call this as they load.
SHARDTUNE_EXPORT bool add_benchmark(const char* name, void (*function)(benchmark::State&),
                                    std::initializer_list<std::int64_t> arguments) {
  return benchmarks.emplace(name, std::pair(function, std::vector(arguments))).second;
}

// For a tuner that loads this file as a library: the time of one launch, from one iteration.
SHARDTUNE_EXPORT double seconds_of(void (*function)(benchmark::State&), std::initializer_list<std::int64_t> arguments) {
  struct : benchmark::BenchmarkReporter {
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override { seconds = runs.back().real_accumulated_time; }
    double seconds = 0;
  } reporter;
  benchmark::ClearRegisteredBenchmarks();
  register_benchmark("candidate", function, arguments)->Iterations(1);
  benchmark::RunSpecifiedBenchmarks(&reporter, "all");
  return reporter.seconds / batch;
}

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  int turns = 1;
  for (int i = 1; i < argc; ++i) {
    if (std::string_view(argv[i]) == "--fresh-input") {
      fresh_input = true;
    } else if (std::string_view(argv[i]) == "--turns") {
      turns = 11;
    } else if (dlopen(argv[i], RTLD_LAZY) == nullptr) {
      std::fprintf(stderr, "plain-timer: %s\n", dlerror());
      return 1;
    }
  }
  std::map<std::string, std::vector<std::string>> by_input;
  for (const auto& [name, added] : benchmarks)
    by_input[name.substr(0, name.find('|', name.find('|') + 1))].push_back(name);
  for (auto& [input, names] : by_input) {
    for (int turn = 0; turn < turns; ++turn) {
      for (const std::string& name : names) {
        auto* registered = register_benchmark(name, benchmarks[name].first, benchmarks[name].second);
        if (!fresh_input) registered->Iterations(1);
      }
      std::rotate(names.begin(), names.begin() + 1, names.end());
    }
  }
  benchmark::RunSpecifiedBenchmarks();
  latest_problem.clear();
}
