// The inputs and references of the GPU studies. None of them uses the library that is tuned.
#pragma once

#include "common/device.hpp"
#include "common/sequences.hpp"

namespace inputs {

template <class T>
struct reduce_problem {
  explicit reduce_problem(std::size_t bytes) : size(item_count(bytes, sizeof(T))), items(size), total(1) {
    fill(items, steps<T>());
    fill(total.expected, [last = size] __device__(std::size_t) { return steps<T>::sum(0, last); });
  }

  std::size_t size;
  shardtune::buffer<T> items;
  shardtune::output<T> total;
};

template <class T>
struct scan_problem {
  explicit scan_problem(std::size_t bytes) : size(item_count(bytes, sizeof(T))), items(size), sums(size) {
    fill(items, steps<T>());
    fill(sums.expected, [] __device__(std::size_t i) { return steps<T>::sum(0, i + 1); });
  }

  std::size_t size;
  shardtune::buffer<T> items;
  shardtune::output<T> sums;
};

template <class Key, class Value>
struct reduce_by_key_problem {
  reduce_by_key_problem(std::size_t bytes, std::size_t longest)
      : size(item_count(bytes, sizeof(Key) + sizeof(Value))),
        cut(size, longest),
        keys(size),
        values(size),
        unique_keys(cut.count()),
        sums(cut.count()),
        count(1) {
    fill(keys, [cut = cut] __device__(std::size_t i) { return segments::key<Key>(cut.of_item(i)); });
    fill(values, steps<Value>());
    fill(unique_keys.expected, [] __device__(std::size_t segment) { return segments::key<Key>(segment); });
    fill(sums.expected,
         [cut = cut] __device__(std::size_t s) { return steps<Value>::sum(cut.start(s), cut.start(s + 1)); });
    fill(count.expected, [total = cut.count()] __device__(std::size_t) { return static_cast<unsigned>(total); });
  }

  std::size_t size;
  segments cut;
  shardtune::buffer<Key> keys;
  shardtune::buffer<Value> values;
  shardtune::output<Key> unique_keys;
  shardtune::output<Value> sums;
  shardtune::output<unsigned> count;
};

}  // namespace inputs
