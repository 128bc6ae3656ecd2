// Searches whose answers are planted, or follow from the haystack's formula.
#pragma once

#include "common/device.hpp"
#include "common/sequences.hpp"

namespace inputs {

enum class search : std::uint8_t { lower_bound, upper_bound, binary_search };

// The haystack climbs in steps of two, repeating values where the type has too few. Needles take
// every value in its range, so half of them are absent. There is one for every ten items.
template <class T, class Output, search wanted>
struct search_problem {
  search_problem(std::size_t bytes, bool sorted_needles)
      : size(item_count(bytes, sizeof(T))), haystack(size), needles((size / 10) | 1), answers(needles.size()) {
    const std::size_t most = (exact_numbers<T> / 2) - 2;
    make_each<search_problem>(size, size, size < most ? size : most, needles.size(), sorted_needles, haystack.data(),
                              needles.data(), answers.expected.data());
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, std::size_t size, std::size_t distinct,
                                         std::size_t needle_count, bool sorted_needles, T* haystack, T* needles,
                                         Output* answers) {
    // Number n stands for the value n - distinct. The haystack has the odd numbers.
    const auto offset = static_cast<int>(distinct);
    haystack[i] = static_cast<T>(static_cast<int>((2 * (i * distinct / size)) + 1) - offset);
    if (i >= needle_count) return;

    const auto numbers = static_cast<std::uint32_t>((2 * distinct) + 1);
    const std::size_t drawn = random_below(numbers, i, 3);
    const std::size_t number = sorted_needles ? ((i * numbers) + drawn) / needle_count : drawn;
    needles[i] = static_cast<T>(static_cast<int>(number) - offset);
    const std::size_t distinct_before = (wanted == search::upper_bound ? number + 1 : number) / 2;
    const std::size_t items_before = ((distinct_before * size) + distinct - 1) / distinct;
    answers[i] = static_cast<Output>(wanted == search::binary_search ? number % 2 : items_before);
  }

  std::size_t size;
  shardtune::buffer<T> haystack;
  shardtune::buffer<T> needles;
  shardtune::output<Output> answers;
};

// The first equal neighbours are `percent` of the way in, and many more follow.
template <class T>
struct adjacent_find_problem {
  adjacent_find_problem(std::size_t bytes, std::size_t percent)
      : size(item_count(bytes, sizeof(T))), items(size), position(1) {
    make_each<adjacent_find_problem>(size, (size - 2) * percent / 100, items.data(), position.expected.data());
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, std::size_t match, T* items, std::size_t* position) {
    items[i] = run_key<T>(i < match ? i : match + ((i - match) / 2));
    if (i == match) *position = i;
  }

  std::size_t size;
  shardtune::buffer<T> items;
  shardtune::output<std::size_t> position;
};

// The first item that is one of the keys is `percent` of the way in, and many more follow.
template <class T>
struct find_first_of_problem {
  static constexpr int numbers = 100;

  find_first_of_problem(std::size_t bytes, std::size_t percent, std::size_t key_count)
      : size(item_count(bytes, sizeof(T))), items(size), keys(key_count), position(1) {
    make_each<find_first_of_problem>(size, (size - 1) * percent / 100, key_count, items.data(), keys.data(),
                                     position.expected.data());
  }

  // Keys are negative and other items are not. The match is the last key, which a search of fewer keys misses.
  SHARDTUNE_HOST_DEVICE static T key(std::size_t index) {
    return static_cast<T>(-1 - static_cast<int>(index % numbers));
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t i, std::size_t match, std::size_t key_count, T* items, T* keys,
                                         std::size_t* position) {
    const bool is_key = i == match || (i > match && random_below(8, i, 4) == 0);
    items[i] = is_key ? key(key_count - 1) : static_cast<T>(static_cast<int>(random_below(numbers, i, 3)));
    if (i < key_count) keys[i] = key(i);
    if (i == match) *position = i;
  }

  std::size_t size;
  shardtune::buffer<T> items;
  shardtune::buffer<T> keys;
  shardtune::output<std::size_t> position;
};

}  // namespace inputs
