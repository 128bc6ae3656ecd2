// A function for each study, which calls CUB as a user does. The standard library gives the answers.
#pragma once

#include <array>
#include <cub/tuned/adjacent_difference.cuh>
#include <cub/tuned/merge_sort.cuh>
#include <cub/tuned/radix_sort.cuh>
#include <cub/tuned/reduce.cuh>
#include <cub/tuned/reduce_by_key.cuh>
#include <cub/tuned/scan.cuh>
#include <cub/tuned/select_if.cuh>
#include <numeric>
#include <random>

#include "compare.cuh"

// The two calls differ by `tuned::` alone.
#define BOTH_CALLS(function, ...)                                                                \
  [&](void* storage, std::size_t& bytes) { return cub::function(storage, bytes, __VA_ARGS__); }, \
      [&](void* storage, std::size_t& bytes) { return cub::tuned::function(storage, bytes, __VA_ARGS__); }

namespace confirm {

inline std::mt19937_64 random_bits;

// Small whole numbers, whose sums are exact in any order, in a float too.
template <class T>
std::vector<T> small_numbers(int count) {
  std::vector<T> items(count);
  for (T& item : items) item = static_cast<T>(static_cast<int>(random_bits() % 201) - 100);
  return items;
}

template <class T>
std::vector<T> any_numbers(int count) {
  std::vector<T> items(count);
  for (T& item : items) {
    const auto low = static_cast<std::int64_t>(random_bits());
    item = static_cast<T>(low);
    if constexpr (sizeof(T) > sizeof low) item *= static_cast<std::int64_t>(random_bits());
  }
  return items;
}

template <class T>
T add(T left, T right) {
  return static_cast<T>(left + right);
}

template <class T>
void cub_reduce(int input_bytes) {
  const int count = input_bytes / sizeof(T);
  const std::vector<T> items = small_numbers<T>(count);
  const device_array<T> in(items);
  const answer<T> out(std::vector<T>{std::accumulate(items.begin(), items.end(), T{}, add<T>)});
  compare(count, in.bytes(), BOTH_CALLS(DeviceReduce::Sum, in.data(), out.data(), count), out);
}

template <class T>
void cub_scan(int input_bytes) {
  const int count = input_bytes / sizeof(T);
  std::vector<T> items = small_numbers<T>(count);
  const device_array<T> in(items);
  std::partial_sum(items.begin(), items.end(), items.begin(), add<T>);
  const answer<T> out(std::move(items));
  compare(count, in.bytes(), BOTH_CALLS(DeviceScan::InclusiveSum, in.data(), out.data(), count), out);
}

template <class T>
void cub_adjacent_difference(int input_bytes) {
  const int count = input_bytes / sizeof(T);
  std::vector<T> items = small_numbers<T>(count);
  const device_array<T> in(items);
  std::adjacent_difference(items.begin(), items.end(), items.begin());
  const answer<T> out(std::move(items));
  compare(count, in.bytes(), BOTH_CALLS(DeviceAdjacentDifference::SubtractLeftCopy, in.data(), out.data(), count), out);
}

// Keeps about a third.
struct is_large {
  template <class T>
  __host__ __device__ bool operator()(T item) const {
    return item > 33;
  }
};

template <class T>
void cub_select_if(int input_bytes) {
  const int count = input_bytes / sizeof(T);
  const std::vector<T> items = small_numbers<T>(count);
  std::vector<T> kept;
  std::copy_if(items.begin(), items.end(), std::back_inserter(kept), is_large{});
  const device_array<T> in(items);
  const answer<int> selected(std::vector<int>{static_cast<int>(kept.size())});
  const answer<T> out(std::move(kept));
  compare(count, in.bytes(), BOTH_CALLS(DeviceSelect::If, in.data(), out.data(), selected.data(), count, is_large{}),
          out, selected);
}

// A run has 40 items on average.
template <class Key, class Value>
void cub_reduce_by_key(int input_bytes) {
  const int count = input_bytes / (sizeof(Key) + sizeof(Value));
  std::vector<Key> keys = any_numbers<Key>(count);
  const std::vector<Value> values = small_numbers<Value>(count);
  std::vector<Key> heads;
  std::vector<Value> totals;
  for (int i = 0; i < count; ++i) {
    if (i > 0 && random_bits() % 40 != 0) keys[i] = keys[i - 1];
    if (i == 0 || keys[i] != keys[i - 1]) {
      heads.push_back(keys[i]);
      totals.push_back(0);
    }
    totals.back() = add(totals.back(), values[i]);
  }
  const device_array<Key> keys_in(keys);
  const device_array<Value> values_in(values);
  const answer<int> runs(std::vector<int>{static_cast<int>(heads.size())});
  const answer<Key> unique(std::move(heads));
  const answer<Value> sums(std::move(totals));
  compare(count, keys_in.bytes() + values_in.bytes(),
          BOTH_CALLS(DeviceReduce::ReduceByKey, keys_in.data(), unique.data(), values_in.data(), sums.data(),
                     runs.data(), cuda::std::plus<>{}, count),
          unique, sums, runs);
}

enum class sort_by { merging, radix };

template <sort_by method, class Key>
void sort_keys(int input_bytes) {
  const int count = input_bytes / sizeof(Key);
  std::vector<Key> keys = any_numbers<Key>(count);
  const device_array<Key> in(keys);
  std::sort(keys.begin(), keys.end());
  const answer<Key> out(std::move(keys));
  if constexpr (method == sort_by::radix) {
    compare(count, in.bytes(), BOTH_CALLS(DeviceRadixSort::SortKeys, in.data(), out.data(), count), out);
  } else {
    compare(count, in.bytes(),
            BOTH_CALLS(DeviceMergeSort::SortKeysCopy, in.data(), out.data(), count, cuda::std::less<>{}), out);
  }
}

template <sort_by method, class Key, class Value>
void sort_pairs(int input_bytes) {
  const int count = input_bytes / (sizeof(Key) + sizeof(Value));
  std::vector<Key> keys = any_numbers<Key>(count);
  std::vector<Value> values = any_numbers<Value>(count);
  // Equal keys show whether the sort is stable.
  for (int i = 0; i < count; i += 8) keys[i] = keys[random_bits() % count];
  const device_array<Key> keys_in(keys);
  const device_array<Value> values_in(values);
  std::vector<std::pair<Key, Value>> pairs(count);
  for (int i = 0; i < count; ++i) pairs[i] = {keys[i], values[i]};
  std::stable_sort(pairs.begin(), pairs.end(),
                   [](const auto& left, const auto& right) { return left.first < right.first; });
  for (int i = 0; i < count; ++i) std::tie(keys[i], values[i]) = pairs[i];
  const answer<Key> keys_out(std::move(keys));
  const answer<Value> values_out(std::move(values));
  const std::size_t read = keys_in.bytes() + values_in.bytes();
  if constexpr (method == sort_by::radix) {
    compare(count, read,
            BOTH_CALLS(DeviceRadixSort::SortPairs, keys_in.data(), keys_out.data(), values_in.data(), values_out.data(),
                       count),
            keys_out, values_out);
  } else {
    compare(count, read,
            BOTH_CALLS(DeviceMergeSort::SortPairsCopy, keys_in.data(), values_in.data(), keys_out.data(),
                       values_out.data(), count, cuda::std::less<>{}),
            keys_out, values_out);
  }
}

template <sort_by method, class Key, class Value>
void sort(int input_bytes) {
  if constexpr (std::is_same_v<Value, cub::NullType>) {
    sort_keys<method, Key>(input_bytes);
  } else {
    sort_pairs<method, Key, Value>(input_bytes);
  }
}

template <class Key, class Value>
constexpr auto cub_merge_sort = sort<sort_by::merging, Key, Value>;

template <class Key, class Value>
constexpr auto cub_radix_sort = sort<sort_by::radix, Key, Value>;

// The arguments are a position in `slots`, the device's lock file, a seed, and then each size in bytes of input.
template <void (*... slots)(int)>
int run(int argc, char** argv) {
  if (argc < 5) return 2;
  device_turn::lock_file = open(argv[2], O_RDONLY);
  random_bits.seed(std::strtoull(argv[3], nullptr, 10));
  for (int i = 4; i < argc; ++i) std::array{slots...}.at(std::atoi(argv[1]))(std::atoi(argv[i]));
  return 0;
}

}  // namespace confirm
