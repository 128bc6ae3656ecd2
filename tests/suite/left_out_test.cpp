// Runs the host code of real modules against a HIP or CUDA runtime that only counts launches. Needs a tree of the
// rocPRIM suite with int slots, such as .ci/steps/rocprim provides.
#include <dlfcn.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <cstring>

#include "core/shards.hpp"
#include "runner/fingerprint.hpp"
#include "runner/modules.hpp"
#include "runner/worker/protocol.hpp"
#include "runner/worker/sampling.hpp"
#include "runner/worker/session.hpp"

namespace {

int kernels_launched = 0;

int answer_with(int* answer, int value) {
  *answer = value;
  return 0;
}

}  // namespace

// The program's own definitions win over those of the library that a module links.
extern "C" {
int hipLaunchKernel() { return answer_with(&kernels_launched, kernels_launched + 1); }
int hipGetDevice(int* device) { return answer_with(device, 0); }
int hipDeviceGetAttribute(int* wave_size) { return answer_with(wave_size, 64); }
int hipGetLastError() { return 0; }
int hipMemsetAsync() { return 0; }
int __hipPushCallConfiguration() { return 0; }  // NOLINT(bugprone-reserved-identifier)
int __hipPopCallConfiguration() { return 0; }   // NOLINT(bugprone-reserved-identifier)

int hipGetDevicePropertiesR0600(void* properties) {
  constexpr std::size_t bytes = 1472;
  std::memset(properties, 0, bytes);
  return 0;
}

// The segmented sort reads back how many segments each kernel gets. With one for each, it launches them all.
int hipMemcpyWithStream(unsigned* counts, const void* /*from*/, std::size_t bytes) {
  std::fill_n(counts, bytes / sizeof(unsigned), 1);
  return 0;
}

int cudaLaunchKernel() { return hipLaunchKernel(); }
int cudaGetDevice(int* device) { return hipGetDevice(device); }
int cudaDeviceGetAttribute(int* wave_size) { return answer_with(wave_size, 32); }
int cudaMemcpyAsync(unsigned* counts, const void* from, std::size_t bytes) {
  return hipMemcpyWithStream(counts, from, bytes);
}
int cudaGetDeviceProperties() { return 0; }
int cudaGetLastError() { return 0; }
int cudaMemsetAsync() { return 0; }
int cudaStreamSynchronize() { return 0; }
int __cudaPushCallConfiguration() { return 0; }  // NOLINT(bugprone-reserved-identifier)
int __cudaPopCallConfiguration() { return 0; }   // NOLINT(bugprone-reserved-identifier)
}

namespace shardtune::test {
namespace {

class IdleDevice : public detail::device {
 public:
  detail::device_identity open() override { return {}; }
  void* allocate(std::size_t /*bytes*/) override { return this; }
  void release(void* /*memory*/) override {}
  void poison(const detail::comparison& /*output*/) override {}
  detail::findings compare(const detail::comparison& /*output*/) override { return {}; }
  void start() override {}
  double stop(int status) override { return status == 0 ? 1 : throw detail::device_error("the launch failed"); }
  [[nodiscard]] double shortest_sample_seconds() const override { return 0; }
  [[nodiscard]] bool usable() override { return true; }
};

class LeftOutKernels : public testing::Test {
 protected:
  void SetUp() override {
    const char* tree = std::getenv("SHARDTUNE_TEST_ROCPRIM_TREE");
    if (tree == nullptr) GTEST_SKIP() << "SHARDTUNE_TEST_ROCPRIM_TREE is not set; run .ci/steps/rocprim";
    plan = read_plan(tree);
    write_recipes(plan, Path(tree) / "kernels_test.stamp");
    slots = planned_slots(plan);
    std::erase_if(slots, [](const Slot& slot) {
      const std::string& name = slot.study->name;
      return name != "device_reduce" && name != "device_scan" &&
             (name != "device_segmented_radix_sort" || slot.toolchain->architecture.starts_with("gfx"));
    });
    ASSERT_FALSE(slots.empty());
    usual_device_ = std::exchange(detail::session().current_device, &device_);
  }

  void TearDown() override {
    detail::session().forget_problems();
    if (usual_device_ != nullptr) detail::session().current_device = usual_device_;
  }

  // Spread over the space, which has the first parameter change slowest.
  static std::vector<Candidate> some_candidates(const Slot& slot) {
    const Space space = slot.space();
    std::vector<Point> points;
    space.for_each([&](const Point& point) {
      points.push_back(point);
      return true;
    });
    return {space.candidate_at(points.front()), space.candidate_at(points[points.size() * 5 / 13]),
            space.candidate_at(points.back())};
  }

  static int launches(const Modules::Location& location, const std::vector<std::int64_t>& arguments) {
    if (location.failure) fail("{}", location.failure->message);
    void* module = ::dlopen(location.module.c_str(), RTLD_NOW);
    if (module == nullptr) fail("{}", ::dlerror());
    const auto entry = reinterpret_cast<detail::Benchmark (*)(int)>(::dlsym(module, protocol::entry_point));
    kernels_launched = 0;
    detail::take_samples(entry(location.index), arguments, 1, 1, false);
    return kernels_launched;
  }

  Plan plan;
  std::vector<Slot> slots;

 private:
  IdleDevice device_;
  detail::device* usual_device_ = nullptr;
};

TEST_F(LeftOutKernels, NoWorkloadLaunchesOne) {
  Modules modules(plan);
  for (const Slot& slot : slots) {
    const std::vector<Candidate> candidates = some_candidates(slot);
    modules.build({{&slot, candidates}}, modules.jobs());
    for (const Candidate& candidate : candidates) {
      SCOPED_TRACE(slot.name() + " " + describe(candidate));
      const Modules::Location location = modules.locate(slot, candidate);
      for (const Workload& workload : slot.study->workloads) EXPECT_GT(launches(location, workload.arguments), 0);
      EXPECT_THAT(run({"", {"nm", location.module.string()}}).output, testing::HasSubstr("left_out"));
    }
  }
}

TEST_F(LeftOutKernels, AnotherSizeFailsLoudlyUnlessTheModuleIsBuiltForAny) {
  const auto reduce = std::ranges::find(slots, "device_reduce key_type=int", &Slot::name);
  ASSERT_NE(reduce, slots.end());
  const Candidate candidate = some_candidates(*reduce).back();
  constexpr std::int64_t twelve_tiles = std::int64_t{12} * 256 * 16 * sizeof(int);
  const auto launches_when_built_for = [&](Sizes sizes) {
    Modules modules(plan, sizes);
    modules.build({{&*reduce, {candidate}}}, 1);
    return launches(modules.locate(*reduce, candidate), {twelve_tiles, 0});
  };
  EXPECT_THAT([&] { launches_when_built_for(Sizes::declared); },
              testing::ThrowsMessage<detail::device_error>(testing::HasSubstr("left out")));
  EXPECT_GT(launches_when_built_for(Sizes::any), 0);
}

}  // namespace
}  // namespace shardtune::test
