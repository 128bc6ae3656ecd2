// Stands in for the worker of a node with five GPUs. It reads CUDA_VISIBLE_DEVICES as the real runtime does.
#include <cstdio>
#include <cstdlib>
#include <shardtune/detail/device.hpp>
#include <sstream>
#include <string>
#include <vector>

namespace shardtune::detail {
namespace {

std::vector<device_identity> visible_gpus() {
  const std::vector<device_identity> all{{"sm_90", "Mock A", "0"},
                                         {"sm_90", "Mock A", "1"},
                                         {"sm_80", "Mock Old", "2"},
                                         {"sm_90", "Mock A", "3"},
                                         {"sm_90", "Mock B", "4"}};
  const char* granted = std::getenv("CUDA_VISIBLE_DEVICES");
  std::istringstream numbers(granted != nullptr ? granted : "0,1,2,3,4");
  std::vector<device_identity> visible;
  for (std::string number; std::getline(numbers, number, ',');) visible.push_back(all.at(std::stoul(number)));
  return visible;
}

// Its benchmarks script their times, and use no memory.
struct MockGpu : device {
  device_identity open() override {
    if (visible_gpus().empty()) throw device_error("no device was found");
    device_identity first = visible_gpus().front();
    ::setenv("MOCK_GPU", first.id.c_str(), 1);
    return first;
  }
  void* allocate(std::size_t /*bytes*/) override { return nullptr; }
  void release(void* /*memory*/) override {}
  void poison(const comparison& /*output*/) override {}
  findings compare(const comparison& /*output*/) override { return {}; }
  void start() override {}
  double stop(int /*status*/) override { return 0; }
  [[nodiscard]] double shortest_sample_seconds() const override { return 0; }
  [[nodiscard]] bool usable() override { return true; }
};

}  // namespace
}  // namespace shardtune::detail

int main(int argc, char** /*argv*/) {
  shardtune::detail::MockGpu gpu;
  if (argc == 1) return shardtune::detail::serve(gpu);
  int ordinal = 0;
  for (const auto& [architecture, model, id] : shardtune::detail::visible_gpus())
    std::printf("device %d %s %s\n", ordinal++, architecture.c_str(), model.c_str());
}
