// Problems that add within segments, which are given by offsets or by runs of equal keys.
#pragma once

#include "common/device.hpp"
#include "common/sequences.hpp"

namespace inputs {

// With a running sum for each item, or else a total for each segment.
template <class T, bool running>
struct segmented_sums_problem {
  segmented_sums_problem(std::size_t bytes, std::size_t longest)
      : size(item_count(bytes, sizeof(T))),
        cut(segments::up_to(longest, size)),
        items(size),
        offsets(cut.count() + 1),
        sums(running ? size : cut.count()) {
    make_each<segmented_sums_problem>(size, cut, cut.count(), items.data(), offsets.data(), sums.expected.data());
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, segments cut, std::size_t count, T* items, unsigned* offsets,
                                         T* sums) {
    items[i] = steps<T>::item(i);
    if constexpr (running) sums[i] = steps<T>::sum(cut.start(cut.of_item(i)), i + 1);
    if (i >= count) return;
    offsets[i + 1] = static_cast<unsigned>(cut.start(i + 1));
    if constexpr (!running) sums[i] = steps<T>::sum(cut.start(i), cut.start(i + 1));
  }

  std::size_t size;
  segments cut;
  shardtune::buffer<T> items;
  shardtune::buffer<unsigned> offsets;
  shardtune::output<T> sums;
};

template <class T>
using segmented_reduce_problem = segmented_sums_problem<T, false>;

template <class T>
using segmented_scan_problem = segmented_sums_problem<T, true>;

template <class Key, class Value>
struct scan_by_key_problem {
  scan_by_key_problem(std::size_t bytes, std::size_t longest, bool exclusive)
      : size(item_count(bytes, sizeof(Key) + sizeof(Value))), keys(size), values(size), sums(size) {
    make_each<scan_by_key_problem>(size, segments::up_to(longest, size), exclusive, keys.data(), values.data(),
                                   sums.expected.data());
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, segments cut, bool exclusive, Key* keys, Value* values,
                                         Value* sums) {
    const std::size_t segment = cut.of_item(i);
    keys[i] = run_key<Key>(segment);
    values[i] = steps<Value>::item(i);
    sums[i] = steps<Value>::sum(cut.start(segment), exclusive ? i : i + 1);
  }

  std::size_t size;
  shardtune::buffer<Key> keys;
  shardtune::buffer<Value> values;
  shardtune::output<Value> sums;
};

}  // namespace inputs
