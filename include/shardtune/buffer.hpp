#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "detail/runtime.hpp"

namespace shardtune {

// Zeroed items in the memory of the study's device: the GPU's for HIP and CUDA, else the host's.
template <class T>
class buffer {
 public:
  explicit buffer(std::size_t size) : data_(static_cast<T*>(detail::allocate(size * sizeof(T)))), size_(size) {}
  buffer(buffer&& other) noexcept : data_(std::exchange(other.data_, nullptr)), size_(other.size_) {}
  ~buffer() { detail::release(data_); }

  [[nodiscard]] T* data() const { return data_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] T* begin() const { return data_; }
  [[nodiscard]] T* end() const { return data_ + size_; }
  T& operator[](std::size_t index) const { return data_[index]; }

 private:
  T* data_;
  std::size_t size_;
};

// A candidate writes `actual`; the benchmark fills `expected`, by other means than the tuned code.
// A float or double may be off by tolerance * max(1, |expected|). Other types must match in every byte.
template <class T>
struct output {
  explicit output(std::size_t size, double allowed = 0) : actual(size), expected(size), tolerance(allowed) {}

  // NOLINTNEXTLINE(google-explicit-constructor): lets measure() take a list of unlike outputs
  operator detail::comparison() const {
    using element = detail::comparison::element;
    constexpr element kind = std::is_same_v<T, float>    ? element::float32
                             : std::is_same_v<T, double> ? element::float64
                                                         : element::bytes;
    return {actual.data(), expected.data(), actual.size() * sizeof(T), sizeof(T), kind, tolerance};
  }

  buffer<T> actual;
  buffer<T> expected;
  double tolerance;
};

}  // namespace shardtune
