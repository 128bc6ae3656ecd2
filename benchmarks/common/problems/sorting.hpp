// Sorting and merging. The reference is the plainest stable merge sort that runs in parallel: each item
// finds its place by bisecting the neighbouring run.
#pragma once

#include <utility>

#include "common/device.hpp"
#include "common/sequences.hpp"

namespace inputs {

template <class Key, class Value>
struct pairs {
  Key* keys;
  Value* values;
};

// A quarter of the keys repeat another, at any distance, so that an unstable sort misplaces values.
template <class Key, class Value>
struct random_pairs {
  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, pairs<Key, Value> to) {
    const std::uint32_t draw = random_below(4 * 24, i, 5);
    to.keys[i] = random_item<Key>(draw < 24 ? i ^ (std::size_t{1} << draw) : i, 6);
    if constexpr (is_present<Value>) to.values[i] = random_item<Value>(i, 7);
  }
};

// Within each segment, merges neighbouring sorted runs of `width` items.
template <class Key, class Value>
struct merged_runs {
  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, segments cut, std::size_t width, pairs<Key, Value> from,
                                         pairs<Key, Value> to) {
    const std::size_t segment = cut.of_item(i);
    const std::size_t segment_end = cut.start(segment + 1);
    const std::size_t left = i - ((i - cut.start(segment)) % (2 * width));
    const std::size_t right = left + width < segment_end ? left + width : segment_end;
    const std::size_t end = right + width < segment_end ? right + width : segment_end;

    const Key key = from.keys[i];
    const bool is_left = i < right;
    std::size_t low = is_left ? right : left;
    for (std::size_t high = is_left ? end : right; low < high;) {
      const std::size_t middle = (low + high) / 2;
      if (is_left ? from.keys[middle] < key : !(key < from.keys[middle])) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    const std::size_t place = i + low - right;
    to.keys[place] = key;
    if constexpr (is_present<Value>) to.values[place] = from.values[i];
  }
};

template <class Key, class Value>
struct unsorted_pairs {
  explicit unsorted_pairs(std::size_t bytes)
      : size(item_count(bytes, sizeof(Key) + bytes_of<Value>)),
        keys(size),
        values(count_of<Value>(size)),
        sorted_keys(size),
        sorted_values(values.size()) {
    make_each<random_pairs<Key, Value>>(size, input());
  }

  [[nodiscard]] pairs<Key, Value> input() const { return {keys.data(), values.data()}; }
  [[nodiscard]] pairs<Key, Value> expected() const {
    return {sorted_keys.expected.data(), sorted_values.expected.data()};
  }

  // The candidates' output is the second buffer, so the passes are counted to end in the right one.
  void sort(segments cut, pairs<Key, Value> from, pairs<Key, Value> result) const {
    int passes = 1;
    while ((std::size_t{1} << passes) < cut.longest()) ++passes;
    for (int pass = 0; pass < passes; ++pass) {
      const pairs<Key, Value> spare{sorted_keys.actual.data(), sorted_values.actual.data()};
      const pairs<Key, Value> to = (passes - pass) % 2 == 1 ? result : spare;
      make_each<merged_runs<Key, Value>>(size, cut, std::size_t{1} << pass, std::exchange(from, to), to);
    }
  }

  std::size_t size;
  shardtune::buffer<Key> keys;
  shardtune::buffer<Value> values;
  shardtune::output<Key> sorted_keys;
  shardtune::output<Value> sorted_values;
};

template <class Key, class Value>
struct sort_problem : unsorted_pairs<Key, Value> {
  explicit sort_problem(std::size_t bytes) : unsorted_pairs<Key, Value>(bytes) {
    this->sort(segments::of_length(this->size, this->size), this->input(), this->expected());
  }
};

// Each tile is sorted by itself, so the reference follows the candidate.
template <class Key, class Value>
struct tile_sort_problem : unsorted_pairs<Key, Value> {
  using unsorted_pairs<Key, Value>::unsorted_pairs;

  void expect_tiles_of(std::size_t length) {
    if (std::exchange(tile, length) == length) return;
    this->sort(segments::of_length(length, this->size), this->input(), this->expected());
  }

  std::size_t tile = 0;
};

struct segment_offsets {
  SHARDTUNE_HOST_DEVICE static void make(std::size_t segment, segments cut, unsigned* offsets) {
    offsets[segment] = static_cast<unsigned>(cut.start(segment));
  }
};

template <class Key, class Value>
struct segmented_sort_problem : unsorted_pairs<Key, Value> {
  segmented_sort_problem(std::size_t bytes, std::size_t longest)
      : unsorted_pairs<Key, Value>(bytes), cut(segments::up_to(longest, this->size)), offsets(cut.count() + 1) {
    make_each<segment_offsets>(offsets.size(), cut, offsets.data());
    this->sort(cut, this->input(), this->expected());
  }

  segments cut;
  shardtune::buffer<unsigned> offsets;
};

// The input is two sorted sequences, one after the other. The first has `percent` of the items, 50 or more.
template <class Key, class Value>
struct merge_problem : unsorted_pairs<Key, Value> {
  merge_problem(std::size_t bytes, std::size_t percent)
      : unsorted_pairs<Key, Value>(bytes), first_size(((this->size * percent) + 99) / 100) {
    make_each<random_pairs<Key, Value>>(this->size, this->expected());
    this->sort(segments::of_length(first_size, this->size), this->expected(), this->input());
    make_each<merged_runs<Key, Value>>(this->size, segments::of_length(this->size, this->size), first_size,
                                       this->input(), this->expected());
  }

  std::size_t first_size;
};

}  // namespace inputs
