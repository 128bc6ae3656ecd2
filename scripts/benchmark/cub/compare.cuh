// Checks and times CUB's call and the tuned one. It shares no code with the tuner or its benchmarks.
#pragma once

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <vector>

namespace confirm {

inline void require(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "%s\n", cudaGetErrorString(status));
  std::exit(1);
}

// While one exists, no other of these programs launches a kernel.
struct device_turn {
  device_turn() { flock(lock_file, LOCK_EX); }
  device_turn(const device_turn&) = delete;
  ~device_turn() { flock(lock_file, LOCK_UN); }

  inline static int lock_file = -1;
};

template <class T>
class device_array {
 public:
  explicit device_array(std::size_t size) : bytes_(size * sizeof(T)) { require(cudaMalloc(&data_, bytes_ + 1)); }
  explicit device_array(const std::vector<T>& items) : device_array(items.size()) {
    require(cudaMemcpy(data_, items.data(), bytes_, cudaMemcpyDefault));
  }
  device_array(const device_array&) = delete;
  ~device_array() { cudaFree(data_); }

  T* data() const { return data_; }
  std::size_t bytes() const { return bytes_; }

 private:
  T* data_ = nullptr;
  std::size_t bytes_;
};

// What a call must write, and where.
template <class T>
struct answer : device_array<T> {
  explicit answer(std::vector<T> items) : device_array<T>(items.size()), expected(std::move(items)) {}

  void spoil() const { require(cudaMemset(this->data(), 0xa5, this->bytes())); }

  bool is_right() const {
    std::vector<T> actual(expected.size());
    require(cudaMemcpy(actual.data(), this->data(), this->bytes(), cudaMemcpyDefault));
    return actual == expected;
  }

  std::vector<T> expected;
};

// Times a launch that finds none of its data in the L2 cache.
class stopwatch {
 public:
  stopwatch() {
    require(cudaEventCreate(&start_));
    require(cudaEventCreate(&stop_));
  }

  template <class Launch>
  float milliseconds(Launch launch) {
    require(cudaMemsetAsync(eviction_.data(), 0, eviction_.bytes()));
    require(cudaEventRecord(start_));
    require(launch());
    require(cudaEventRecord(stop_));
    require(cudaEventSynchronize(stop_));
    float elapsed = 0;
    require(cudaEventElapsedTime(&elapsed, start_, stop_));
    return elapsed;
  }

 private:
  device_array<char> eviction_{std::size_t{256} << 20};
  cudaEvent_t start_{};
  cudaEvent_t stop_{};
};

inline float median(std::vector<float> samples) {
  std::sort(samples.begin(), samples.end());
  return samples[samples.size() / 2];
}

// Prints a line of JSON. The copy moves as many bytes as the call reads and writes.
template <class Stock, class Tuned, class... Answers>
void compare(int count, std::size_t input_bytes, Stock stock, Tuned tuned, const Answers&... answers) {
  std::size_t stock_bytes = 0;
  std::size_t tuned_bytes = 0;
  require(stock(nullptr, stock_bytes));
  require(tuned(nullptr, tuned_bytes));
  const device_array<char> storage(std::max(stock_bytes, tuned_bytes));
  const std::size_t copied = (input_bytes + ... + answers.bytes()) / 2;
  const device_array<char> from(copied);
  const device_array<char> to(copied);
  const auto run_stock = [&] { return stock(storage.data(), stock_bytes); };
  const auto run_tuned = [&] { return tuned(storage.data(), tuned_bytes); };
  const auto run_copy = [&] { return cudaMemcpyAsync(to.data(), from.data(), copied, cudaMemcpyDefault); };
  const auto is_right = [&](auto run) {
    {
      const device_turn turn;
      (answers.spoil(), ...);
      require(run());
      require(cudaDeviceSynchronize());
    }
    return (answers.is_right() && ...);
  };

  static stopwatch watch;
  bool right = is_right(run_stock) && is_right(run_tuned);
  std::vector<float> stock_times;
  std::vector<float> tuned_times;
  std::vector<float> copy_times;
  // Both calls follow the copy, so that they find the device in the same state.
  for (const device_turn turn; tuned_times.size() < 31;) {
    copy_times.push_back(watch.milliseconds(run_copy));
    stock_times.push_back(watch.milliseconds(run_stock));
    copy_times.push_back(watch.milliseconds(run_copy));
    tuned_times.push_back(watch.milliseconds(run_tuned));
  }
  right = right && is_right(run_tuned);
  std::printf("{\"items\": %d, \"right\": %s, \"default_ms\": %g, \"tuned_ms\": %g, \"copy_ms\": %g}\n", count,
              right ? "true" : "false", median(stock_times), median(tuned_times), median(copy_times));
}

}  // namespace confirm
