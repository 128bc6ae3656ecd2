// Problems with one result for each run of equal keys.
#pragma once

#include "common/device.hpp"
#include "common/sequences.hpp"

namespace inputs {

enum class per_run : std::uint8_t { sum, first_value, length };

template <class Key, class Value, per_run wanted>
struct runs_problem {
  static constexpr bool has_values = is_present<Value> && wanted != per_run::length;

  runs_problem(std::size_t bytes, std::size_t longest)
      : size(item_count(bytes, sizeof(Key) + (has_values ? sizeof(Value) : 0))),
        cut(segments::up_to(longest, size)),
        keys(size),
        values(has_values ? size : 0),
        unique_keys(cut.count()),
        results(count_of<Value>(cut.count())),
        count(1) {
    make_each<runs_problem>(size, cut, keys.data(), values.data(), unique_keys.expected.data(), results.expected.data(),
                            count.expected.data());
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, segments cut, Key* keys, Value* values, Key* unique_keys,
                                         Value* results, unsigned* count) {
    const std::size_t run = cut.of_item(i);
    keys[i] = run_key<Key>(run);
    if constexpr (has_values) values[i] = steps<Value>::item(i);
    if (i != cut.start(run)) return;

    const std::size_t end = cut.start(run + 1);
    unique_keys[run] = keys[i];
    if constexpr (has_values) results[run] = steps<Value>::sum(i, wanted == per_run::sum ? end : i + 1);
    if constexpr (wanted == per_run::length) results[run] = static_cast<Value>(end - i);
    if (end == cut.items) *count = static_cast<unsigned>(run + 1);
  }

  std::size_t size;
  segments cut;
  shardtune::buffer<Key> keys;
  shardtune::buffer<Value> values;
  shardtune::output<Key> unique_keys;
  shardtune::output<Value> results;
  shardtune::output<unsigned> count;
};

template <class Key, class Value>
using reduce_by_key_problem = runs_problem<Key, Value, per_run::sum>;

template <class Key, class Value>
using unique_problem = runs_problem<Key, Value, per_run::first_value>;

template <class Key>
using run_length_problem = runs_problem<Key, unsigned, per_run::length>;

// Runs of 2 to `longest` keys, half of which are followed by a lone key. Each segment of the cut is
// stretched by two items to hold one run, so that a run's number is its segment's.
template <class Key>
struct non_trivial_runs_problem {
  non_trivial_runs_problem(std::size_t bytes, std::size_t longest)
      : cut(before_stretching(bytes, longest < 3 ? 1 : longest - 2)),
        size(cut.items + (2 * cut.count())),
        keys(size),
        offsets(cut.count()),
        lengths(cut.count()),
        count(1) {
    make_each<non_trivial_runs_problem>(cut.count(), cut, keys.data(), offsets.expected.data(), lengths.expected.data(),
                                        count.expected.data());
  }

  static segments before_stretching(std::size_t bytes, std::size_t longest) {
    const std::size_t cell = segments::up_to(longest, 1).cell;
    return segments::up_to(longest, item_count(bytes / (cell + 2) * cell, sizeof(Key)));
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t run, segments cut, Key* keys, unsigned* offsets, unsigned* lengths,
                                         unsigned* count) {
    const std::size_t first = cut.start(run) + (2 * run);
    const std::size_t next = cut.start(run + 1) + (2 * run) + 2;
    const std::size_t end = next - random_below(2, run, 3);
    for (std::size_t i = first; i < next; ++i) keys[i] = run_key<Key>((2 * run) + (i < end ? 0 : 1));
    offsets[run] = static_cast<unsigned>(first);
    lengths[run] = static_cast<unsigned>(end - first);
    if (cut.start(run + 1) == cut.items) *count = static_cast<unsigned>(run + 1);
  }

  segments cut;
  std::size_t size;
  shardtune::buffer<Key> keys;
  shardtune::output<unsigned> offsets;
  shardtune::output<unsigned> lengths;
  shardtune::output<unsigned> count;
};

}  // namespace inputs
