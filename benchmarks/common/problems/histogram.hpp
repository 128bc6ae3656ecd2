#pragma once

#include <type_traits>

#include "common/device.hpp"
#include "common/items.hpp"

namespace inputs {

// Pixels of whole-number samples around zero, in a power of two of bins that are one wide. A sample's bin
// is the AND of `draws` random numbers: one gives full entropy, and more crowd the samples into few bins.
template <class T, unsigned channels, unsigned active_channels>
struct histogram_problem {
  // The upper level of a narrow type lies outside it.
  using Level = std::conditional_t<is_half<T>, float, std::conditional_t<(sizeof(T) < sizeof(int)), int, T>>;

  // The pixels repeat, so that the reference only has to count this many.
  static constexpr std::size_t period = 100003;

  histogram_problem(std::size_t bytes, unsigned wanted_bins, unsigned draws)
      : size(item_count(bytes, channels * sizeof(T))),
        bins(wanted_bins < exact_numbers<T> ? wanted_bins : exact_numbers<T>),
        samples(size * channels),
        levels(bins + 1),
        counts(std::size_t{bins} * active_channels) {
    make_each<histogram_problem>(samples.size(), size, bins, draws, samples.data(), levels.data(),
                                 counts.expected.data());
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, std::size_t size, unsigned bins, unsigned draws, T* samples,
                                         Level* levels, unsigned* counts) {
    for (std::size_t level = i; level <= bins; level += size * channels)
      levels[level] = static_cast<Level>(static_cast<int>(level) - static_cast<int>(bins / 2));

    unsigned bin = bins - 1;
    for (unsigned draw = 0; draw < draws; ++draw) bin &= random_bits(i % (period * channels), draw);
    samples[i] = static_cast<T>(static_cast<int>(bin) - static_cast<int>(bins / 2));

    const std::size_t pixel = i / channels;
    const std::size_t channel = i % channels;
    if (pixel >= period || channel >= active_channels) return;
    add_to(counts[(channel * bins) + bin], static_cast<unsigned>((size - pixel + period - 1) / period));
  }

  [[nodiscard]] int lowest() const { return -static_cast<int>(bins / 2); }

  std::size_t size;
  unsigned bins;
  shardtune::buffer<T> samples;
  shardtune::buffer<Level> levels;
  shardtune::output<unsigned> counts;  // channel after channel
};

}  // namespace inputs
