#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace kernels {

// Sorts fewer than 2^32 unsigned keys, least significant digit first. `spare` is as long as the keys.
// CountOnce makes every pass's histogram in one reading; Prefetch asks ahead for each bucket's next lines.
template <int Bits, bool CountOnce, bool Prefetch, std::size_t PrefetchBytes, class Key>
void radix_sort(const Key* keys, Key* sorted, Key* spare, std::size_t count) {
  constexpr int passes = static_cast<int>((8 * sizeof(Key)) + Bits - 1) / Bits;
  constexpr std::size_t buckets = std::size_t{1} << Bits;
  const auto digit = [](Key key, int pass) { return static_cast<std::size_t>(key >> (pass * Bits)) & (buckets - 1); };

  std::vector<std::uint32_t> histograms(passes * buckets);
  if constexpr (CountOnce) {
    for (std::size_t i = 0; i < count; ++i) {
      for (int pass = 0; pass < passes; ++pass) ++histograms[(pass * buckets) + digit(keys[i], pass)];
    }
  }
  const Key* from = keys;
#pragma GCC unroll 1
  for (int pass = 0; pass < passes; ++pass) {
    std::uint32_t* next = histograms.data() + (pass * buckets);
    if constexpr (!CountOnce) {
      for (std::size_t i = 0; i < count; ++i) ++next[digit(from[i], pass)];
    }
    std::uint32_t start = 0;
    for (std::size_t bucket = 0; bucket < buckets; ++bucket) start += std::exchange(next[bucket], start);

    Key* to = (passes - pass) % 2 == 1 ? sorted : spare;
    for (std::size_t i = 0; i < count; ++i) {
      const Key key = from[i];
      Key* place = to + next[digit(key, pass)]++;
      *place = key;
      if constexpr (Prefetch) __builtin_prefetch(reinterpret_cast<const char*>(place) + PrefetchBytes, 1);
    }
    from = to;
  }
}

}  // namespace kernels
