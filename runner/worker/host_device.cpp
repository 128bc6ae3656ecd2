#include <fmt/format.h>
#include <sys/utsname.h>
#include <uv.h>

#include <chrono>
#include <cstdlib>
#include <cstring>
#include <shardtune/detail/device.hpp>

namespace shardtune::detail {
namespace {

std::string processor_model() {
  uv_cpu_info_t* processors = nullptr;
  int count = 0;
  if (const int error = uv_cpu_info(&processors, &count); error != 0) {
    throw device_error(fmt::format("cannot identify the processor: {}", uv_strerror(error)));
  }
  std::string model = processors[0].model;
  uv_free_cpu_info(processors, count);
  return model.erase(model.find_last_not_of(' ') + 1);
}

class HostDevice : public device {
 public:
  device_identity open() override {
    utsname system{};
    uname(&system);
    return {system.machine, processor_model(), system.nodename};
  }

  void* allocate(std::size_t bytes) override {
    constexpr std::size_t page = 4096;
    void* memory = nullptr;
    return posix_memalign(&memory, page, bytes) == 0 ? std::memset(memory, 0, bytes) : nullptr;
  }

  void release(void* memory) override { std::free(memory); }

  void poison(const comparison& output) override {
    const comparison local = output;
    for (std::size_t word = 0; word < local.words(); ++word) poison_word(local, word);
  }

  findings compare(const comparison& output) override {
    findings found;
    for (std::size_t word = 0; word < output.words(); ++word) compare_word(output, word, found);
    return found;
  }

  void start() override { started_ = std::chrono::steady_clock::now(); }

  double stop(int status) override {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - started_;
    if (status != 0) throw device_error(fmt::format("the launch returned {}", status));
    return elapsed.count();
  }

  [[nodiscard]] double shortest_sample_seconds() const override { return 500e-6; }

  // A candidate that went wrong may have damaged the heap, and a new process costs little here.
  [[nodiscard]] bool usable() override { return false; }

 private:
  std::chrono::steady_clock::time_point started_;
};

}  // namespace

device& host_device() {
  static HostDevice host;
  return host;
}

}  // namespace shardtune::detail
