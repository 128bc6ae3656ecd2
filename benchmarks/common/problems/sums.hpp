// Problems that add or subtract. Like all problems, they do not use the library that is tuned.
#pragma once

#include "common/device.hpp"
#include "common/sequences.hpp"

namespace inputs {

template <class T>
struct reduce_problem {
  explicit reduce_problem(std::size_t bytes) : size(item_count(bytes, sizeof(T))), items(size), total(1) {
    make_each<reduce_problem>(size, size, items.data(), total.expected.data());
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, std::size_t size, T* items, T* total) {
    items[i] = steps<T>::item(i);
    if (i == 0) *total = steps<T>::sum(0, size);
  }

  std::size_t size;
  shardtune::buffer<T> items;
  shardtune::output<T> total;
};

template <class T>
struct segmented_reduce_problem {
  segmented_reduce_problem(std::size_t bytes, std::size_t longest)
      : size(item_count(bytes, sizeof(T))),
        cut(segments::up_to(longest, size)),
        items(size),
        offsets(cut.count() + 1),
        sums(cut.count()) {
    make_each<segmented_reduce_problem>(size, cut, cut.count(), items.data(), offsets.data(), sums.expected.data());
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, segments cut, std::size_t count, T* items, unsigned* offsets,
                                         T* sums) {
    items[i] = steps<T>::item(i);
    if (i >= count) return;
    offsets[i + 1] = static_cast<unsigned>(cut.start(i + 1));
    sums[i] = steps<T>::sum(cut.start(i), cut.start(i + 1));
  }

  std::size_t size;
  segments cut;
  shardtune::buffer<T> items;
  shardtune::buffer<unsigned> offsets;
  shardtune::output<T> sums;
};

template <class T>
struct segmented_scan_problem {
  segmented_scan_problem(std::size_t bytes, std::size_t longest)
      : size(item_count(bytes, sizeof(T))),
        cut(segments::up_to(longest, size)),
        items(size),
        offsets(cut.count() + 1),
        sums(size) {
    make_each<segmented_scan_problem>(size, cut, cut.count(), items.data(), offsets.data(), sums.expected.data());
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, segments cut, std::size_t count, T* items, unsigned* offsets,
                                         T* sums) {
    items[i] = steps<T>::item(i);
    sums[i] = steps<T>::sum(cut.start(cut.of_item(i)), i + 1);
    if (i < count) offsets[i + 1] = static_cast<unsigned>(cut.start(i + 1));
  }

  std::size_t size;
  segments cut;
  shardtune::buffer<T> items;
  shardtune::buffer<unsigned> offsets;
  shardtune::output<T> sums;
};

// One result for each item, both given by Rule.
template <class T, class Rule>
struct itemwise_problem {
  explicit itemwise_problem(std::size_t bytes) : size(item_count(bytes, sizeof(T))), items(size), results(size) {
    make_each<itemwise_problem>(size, items.data(), results.expected.data());
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, T* items, T* results) {
    items[i] = static_cast<T>(Rule::item(i));
    results[i] = static_cast<T>(Rule::result(i));
  }

  std::size_t size;
  shardtune::buffer<T> items;
  shardtune::output<T> results;
};

template <class T>
struct running_sums {
  SHARDTUNE_HOST_DEVICE static T item(std::size_t i) { return steps<T>::item(i); }
  SHARDTUNE_HOST_DEVICE static T result(std::size_t i) { return steps<T>::sum(0, i + 1); }
};

template <class T>
struct differences {
  SHARDTUNE_HOST_DEVICE static T item(std::size_t i) { return running_sums<T>::result(i); }
  SHARDTUNE_HOST_DEVICE static T result(std::size_t i) { return running_sums<T>::item(i); }
};

template <class T>
struct plus_five {
  SHARDTUNE_HOST_DEVICE static int item(std::size_t i) { return steps<T>::level(i); }
  SHARDTUNE_HOST_DEVICE static int result(std::size_t i) { return item(i) + 5; }

  SHARDTUNE_HOST_DEVICE T operator()(const T& value) const { return static_cast<T>(value + static_cast<T>(5)); }
};

template <class T>
using scan_problem = itemwise_problem<T, running_sums<T>>;

template <class T>
using adjacent_difference_problem = itemwise_problem<T, differences<T>>;

template <class T>
using transform_problem = itemwise_problem<T, plus_five<T>>;

template <class Key, class Value>
struct scan_by_key_problem {
  scan_by_key_problem(std::size_t bytes, std::size_t longest)
      : size(item_count(bytes, sizeof(Key) + sizeof(Value))), keys(size), values(size), sums(size) {
    make_each<scan_by_key_problem>(size, segments::up_to(longest, size), keys.data(), values.data(),
                                   sums.expected.data());
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, segments cut, Key* keys, Value* values, Value* sums) {
    const std::size_t segment = cut.of_item(i);
    keys[i] = run_key<Key>(segment);
    values[i] = steps<Value>::item(i);
    sums[i] = steps<Value>::sum(cut.start(segment), i + 1);
  }

  std::size_t size;
  shardtune::buffer<Key> keys;
  shardtune::buffer<Value> values;
  shardtune::output<Value> sums;
};

}  // namespace inputs
