// Selecting and partitioning. Of every hundred items a fixed number goes to each part, from random
// places, so each hundred knows where its output starts.
#pragma once

#include "common/device.hpp"
#include "common/items.hpp"

namespace inputs {

enum class kept : std::uint8_t {
  selected,   // in `first`
  two_parts,  // the rejected items in `rest`
  both_ends,  // the rejected items backwards from the end of `first`
  three_parts
};

// An item's value tells its part.
constexpr int part_width = 40;

template <class T>
using in_first_part = below<T, part_width>;

template <class T>
using in_first_two_parts = below<T, 2 * part_width>;

struct part_sizes {
  [[nodiscard]] SHARDTUNE_HOST_DEVICE std::size_t first(std::size_t items) const { return items * first_percent / 100; }

  [[nodiscard]] SHARDTUNE_HOST_DEVICE std::size_t rest(std::size_t items) const {
    return items - (items * (first_percent + second_percent) / 100);
  }

  [[nodiscard]] SHARDTUNE_HOST_DEVICE std::size_t second(std::size_t items) const {
    return items - first(items) - rest(items);
  }

  std::size_t first_percent;
  std::size_t second_percent;
};

// `percent` of the items are selected, and flagged with 1. Of three parts, each of the first two gets that many.
template <class T, class Flag, kept parts>
struct selection_problem {
  selection_problem(std::size_t bytes, std::size_t percent)
      : size(item_count(bytes, sizeof(T) + bytes_of<Flag>)),
        sizes{percent, parts == kept::three_parts ? percent : 0},
        items(size),
        flags(count_of<Flag>(size)),
        first(parts == kept::both_ends ? size : sizes.first(size)),
        second(sizes.second(size)),
        rest(parts == kept::two_parts || parts == kept::three_parts ? sizes.rest(size) : 0),
        counts(parts == kept::three_parts ? 2 : 1) {
    make_each<selection_problem>((size + 99) / 100, size, sizes, items.data(), flags.data(), first.expected.data(),
                                 second.expected.data(), rest.expected.data(), counts.expected.data());
  }

  SHARDTUNE_HOST_DEVICE static void make(std::size_t hundred, std::size_t size, part_sizes sizes, T* items, Flag* flags,
                                         T* first, T* second, T* rest, unsigned* counts) {
    const std::size_t begin = 100 * hundred;
    const std::size_t end = begin + 100 < size ? begin + 100 : size;
    std::size_t next_first = sizes.first(begin);
    std::size_t next_second = sizes.second(begin);
    std::size_t next_rest = sizes.rest(begin);
    for (std::size_t i = begin; i != end; ++i) {
      // Drawing without replacement.
      const std::size_t draw = random_below(static_cast<std::uint32_t>(end - i), i, 3);
      const std::size_t firsts_left = sizes.first(end) - next_first;
      const int part = draw < firsts_left ? 0 : draw < firsts_left + sizes.second(end) - next_second ? 1 : 2;
      const int number = (part * part_width) + static_cast<int>(random_below(part_width, i, 4));
      const auto item = static_cast<T>(number);
      items[i] = item;
      if constexpr (is_present<Flag>) flags[i] = static_cast<Flag>(part == 0 ? 1 : 0);
      if (part == 0) {
        first[next_first++] = item;
      } else if (part == 1) {
        second[next_second++] = item;
      } else if (parts == kept::both_ends) {
        first[size - ++next_rest] = item;
      } else if (parts != kept::selected) {
        rest[next_rest++] = item;
      }
    }
    if (end != size) return;
    counts[0] = static_cast<unsigned>(next_first);
    if (parts == kept::three_parts) counts[1] = static_cast<unsigned>(next_second);
  }

  std::size_t size;
  part_sizes sizes;
  shardtune::buffer<T> items;
  shardtune::buffer<Flag> flags;
  shardtune::output<T> first;
  shardtune::output<T> second;
  shardtune::output<T> rest;
  shardtune::output<unsigned> counts;
};

}  // namespace inputs
