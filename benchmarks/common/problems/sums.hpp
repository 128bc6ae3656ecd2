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
struct earlier_sums : running_sums<T> {
  SHARDTUNE_HOST_DEVICE static T result(std::size_t i) { return steps<T>::sum(0, i); }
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
using exclusive_scan_problem = itemwise_problem<T, earlier_sums<T>>;

template <class T>
using adjacent_difference_problem = itemwise_problem<T, differences<T>>;

template <class T>
using transform_problem = itemwise_problem<T, plus_five<T>>;

}  // namespace inputs
