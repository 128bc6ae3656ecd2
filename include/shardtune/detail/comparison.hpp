// The check of an output against its reference, word by word, on the host and on a GPU alike.
#pragma once

#include <cstddef>
#include <cstdint>

#if defined(__HIP__) || defined(__CUDACC__)
#define SHARDTUNE_HOST_DEVICE __attribute__((host, device))
#else
#define SHARDTUNE_HOST_DEVICE
#endif

namespace shardtune::detail {

// Every buffer is followed by this many bytes that no candidate may write.
inline constexpr std::size_t guard_bytes = 4096;

struct comparison {
  enum class element { bytes, float32, float64 };

  void* actual;
  const void* expected;
  std::size_t bytes;
  std::size_t item_bytes;
  element kind;
  double tolerance;

  [[nodiscard]] SHARDTUNE_HOST_DEVICE std::size_t words() const {
    return (bytes + guard_bytes) / sizeof(std::uint64_t);
  }
};

struct findings {
  static constexpr unsigned long long none = ~0ULL;

  unsigned long long first_wrong_byte = none;
  unsigned written = 0;
  unsigned overrun = 0;
};

// The reference's complement is wrong in every byte, and as a float it is wrong beyond any tolerance.
SHARDTUNE_HOST_DEVICE inline void poison_word(const comparison& output, std::size_t word) {
  static_cast<std::uint64_t*>(output.actual)[word] = ~static_cast<const std::uint64_t*>(output.expected)[word];
}

template <class Float>
SHARDTUNE_HOST_DEVICE bool close_enough(const comparison& output, std::size_t byte) {
  const double actual = static_cast<const Float*>(output.actual)[byte / sizeof(Float)];
  const double expected = static_cast<const Float*>(output.expected)[byte / sizeof(Float)];
  // Told by its bits, as -ffast-math assumes that there is no NaN.
  std::uint64_t bits = 0;
  const double difference = actual - expected;
  __builtin_memcpy(&bits, &difference, sizeof bits);
  const bool finite = (bits << 1 >> 53) != 0x7ff;
  const double scale = expected > 1 ? expected : expected < -1 ? -expected : 1;
  return finite && difference <= output.tolerance * scale && -difference <= output.tolerance * scale;
}

SHARDTUNE_HOST_DEVICE inline void compare_word(const comparison& output, std::size_t word, findings& found) {
  const std::uint64_t difference =
      static_cast<const std::uint64_t*>(output.actual)[word] ^ static_cast<const std::uint64_t*>(output.expected)[word];
  const std::size_t first = word * sizeof difference;
  if (difference == 0 && first + sizeof difference <= output.bytes) {
    found.written = 1;
    return;
  }
  for (std::size_t byte = first; byte < first + sizeof difference; ++byte) {
    const auto changed = static_cast<unsigned char>(difference >> (8 * (byte - first)));
    const unsigned touched = changed != 0xff ? 1 : 0;
    if (byte >= output.bytes) {
      found.overrun |= touched;
      continue;
    }
    found.written |= touched;
    const bool right = changed == 0 ||
                       (output.kind == comparison::element::float32 && close_enough<float>(output, byte)) ||
                       (output.kind == comparison::element::float64 && close_enough<double>(output, byte));
    if (!right && byte < found.first_wrong_byte) found.first_wrong_byte = byte;
  }
}

}  // namespace shardtune::detail
