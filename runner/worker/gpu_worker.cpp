// The worker for HIP and CUDA studies. Each project compiles it with its own GPU compiler.
#include <cstdio>
#include <map>
#include <shardtune/detail/device.hpp>
#include <shardtune/hip.hpp>
#include <string>

namespace shardtune::detail {
namespace {

constexpr unsigned block_size = 256;

void require(hipError_t status) {
  if (status != hipSuccess) throw device_error(hipGetErrorString(status));
}

__device__ std::size_t first_index() { return (std::size_t{blockIdx.x} * block_size) + threadIdx.x; }
__device__ std::size_t index_stride() { return std::size_t{gridDim.x} * block_size; }

__global__ void poison_kernel(comparison output) {
  for (std::size_t word = first_index(); word < output.words(); word += index_stride()) poison_word(output, word);
}

__global__ void compare_kernel(comparison output, findings* total) {
  findings found;
  for (std::size_t word = first_index(); word < output.words(); word += index_stride())
    compare_word(output, word, found);
  if (found.first_wrong_byte != findings::none) atomicMin(&total->first_wrong_byte, found.first_wrong_byte);
  if (found.written != 0) total->written = 1;
  if (found.overrun != 0) total->overrun = 1;
}

// Reads only, so that the cache is left with nothing to write back during the timed launch.
__global__ void evict_kernel(uint4* zeros, std::size_t count) {
  unsigned sum = 0;
  for (std::size_t i = first_index(); i < count; i += index_stride()) sum |= zeros[i].x;
  if (sum != 0) zeros->y = sum;
}

std::string architecture_of(const hipDeviceProp_t& properties) {
  const std::string with_features = properties.gcnArchName;
  return with_features.substr(0, with_features.find(':'));
}

// Opens none of them, so it is quick and disturbs no measurement.
int list_devices() {
  int count = 0;
  if (hipGetDeviceCount(&count) != hipSuccess) return 1;
  for (int ordinal = 0; ordinal < count; ++ordinal) {
    hipDeviceProp_t properties;
    if (hipGetDeviceProperties(&properties, ordinal) != hipSuccess) return 1;
    std::printf("device %d %s %s\n", ordinal, architecture_of(properties).c_str(), properties.name);
  }
  return 0;
}

// Slots take turns on the device and make their inputs again each turn. The driver would take longer
// to map and unmap that memory than the turn's launches take, so freed blocks are kept.
class MemoryPool {
 public:
  void* take(std::size_t bytes) {
    if (const auto fit = idle_.lower_bound(bytes); fit != idle_.end() && fit->first <= 4 * bytes) {
      idle_bytes_ -= fit->first;
      return idle_.extract(fit).mapped();
    }
    if (idle_bytes_ > most_idle_bytes) drain();
    void* memory = nullptr;
    for (int attempt = 0; hipMalloc(&memory, bytes) != hipSuccess; ++attempt) {
      if (const hipError_t status = hipGetLastError(); status != hipErrorOutOfMemory) require(status);
      if (attempt > 0) return nullptr;
      drain();
    }
    sizes_[memory] = bytes;
    return memory;
  }

  void give_back(void* memory) { idle_bytes_ += idle_.emplace(sizes_.at(memory), memory)->first; }

 private:
  static constexpr std::size_t most_idle_bytes = std::size_t{8} << 30;

  void drain() {
    for (const auto& [bytes, memory] : idle_) require(hipFree(memory));
    idle_.clear();
    idle_bytes_ = 0;
  }

  std::map<void*, std::size_t> sizes_;
  std::multimap<std::size_t, void*> idle_;
  std::size_t idle_bytes_ = 0;
};

class GpuDevice : public device {
 public:
  device_identity open() override {
    int count = 0;
    if (const hipError_t status = hipGetDeviceCount(&count); status != hipSuccess || count == 0) {
      throw device_error(std::string("no device was found (") + hipGetErrorString(status) + ")");
    }
    hipDeviceProp_t properties;
    require(hipGetDeviceProperties(&properties, 0));
    blocks_ = 8 * static_cast<unsigned>(properties.multiProcessorCount);
    eviction_bytes_ = 2 * static_cast<std::size_t>(properties.l2CacheSize);
    eviction_ = static_cast<uint4*>(allocate(eviction_bytes_ + sizeof(uint4)));
    findings_ = static_cast<findings*>(allocate(sizeof(findings)));
    if (eviction_ == nullptr || findings_ == nullptr) throw device_error("the device has no free memory");
    require(hipEventCreate(&started_));
    require(hipEventCreate(&stopped_));

    std::string id;
    for (const char byte : properties.uuid.bytes) {
      for (const int shift : {4, 0}) id += "0123456789abcdef"[(byte >> shift) & 15];
    }
    return {architecture_of(properties), properties.name, id};
  }

  void* allocate(std::size_t bytes) override {
    void* memory = pool_.take(bytes);
    if (memory != nullptr) require(hipMemsetAsync(memory, 0, bytes, nullptr));
    return memory;
  }

  void release(void* memory) override { pool_.give_back(memory); }

  void poison(const comparison& output) override { poison_kernel<<<blocks_, block_size>>>(output); }

  findings compare(const comparison& output) override {
    findings found;
    require(hipMemcpy(findings_, &found, sizeof found, hipMemcpyHostToDevice));
    compare_kernel<<<blocks_, block_size>>>(output, findings_);
    require(hipMemcpy(&found, findings_, sizeof found, hipMemcpyDeviceToHost));
    return found;
  }

  // The eviction also keeps the device busy while the host queues the launch, which hides the gap.
  void start() override {
    evict_kernel<<<blocks_, block_size>>>(eviction_, eviction_bytes_ / sizeof(uint4));
    require(hipEventRecord(started_, nullptr));
  }

  double stop(int status) override {
    const hipError_t recorded = hipEventRecord(stopped_, nullptr);
    const hipError_t launched = hipGetLastError();
    require(static_cast<hipError_t>(status));
    require(launched);
    require(recorded);
    require(hipDeviceSynchronize());
    float milliseconds = 0;
    require(hipEventElapsedTime(&milliseconds, started_, stopped_));
    return milliseconds / 1e3;
  }

  [[nodiscard]] double shortest_sample_seconds() const override { return 30e-6; }

  [[nodiscard]] bool usable() override { return hipDeviceSynchronize() == hipSuccess; }

 private:
  MemoryPool pool_;
  unsigned blocks_ = 0;
  uint4* eviction_ = nullptr;
  std::size_t eviction_bytes_ = 0;
  findings* findings_ = nullptr;
  hipEvent_t started_{};
  hipEvent_t stopped_{};
};

}  // namespace
}  // namespace shardtune::detail

int main(int argc, char** argv) {
  if (argc == 2 && std::string(argv[1]) == "--list") return shardtune::detail::list_devices();
  shardtune::detail::GpuDevice gpu;
  return shardtune::detail::serve(gpu);
}
