// The GPU studies' problems, made on the host by the code that makes them on a GPU. Each reference must
// agree with the standard library, and each input must have the shape that its workload claims.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>
#include <set>
#include <vector>

#include "common/problems/histogram.hpp"
#include "common/problems/runs.hpp"
#include "common/problems/searching.hpp"
#include "common/problems/segmented_sums.hpp"
#include "common/problems/selection.hpp"
#include "common/problems/sorting.hpp"
#include "common/problems/sums.hpp"
#include "float_pair.hpp"

namespace inputs {
namespace {

struct nothing {};

template <class T>
std::vector<T> all(const shardtune::buffer<T>& items) {
  return {items.begin(), items.end()};
}

// Byte for byte, as a candidate is checked.
template <class T>
bool expects(const shardtune::output<T>& output, const std::vector<T>& items) {
  return output.expected.size() == items.size() &&
         (items.empty() || std::memcmp(output.expected.data(), items.data(), items.size() * sizeof(T)) == 0);
}

template <class T>
T sum_of(const shardtune::buffer<T>& items, std::size_t first, std::size_t last) {
  return std::accumulate(items.begin() + first, items.begin() + last, T{}, std::plus<T>());
}

// Where each run of equal keys starts, and then the end.
template <class T>
std::vector<unsigned> run_bounds(const shardtune::buffer<T>& keys) {
  std::vector<unsigned> bounds{0};
  for (unsigned i = 1; i <= keys.size(); ++i) {
    if (i == keys.size() || keys[i] != keys[i - 1]) bounds.push_back(i);
  }
  return bounds;
}

void expect_lengths_up_to(std::size_t longest, const std::vector<unsigned>& bounds) {
  for (std::size_t i = 1; i < bounds.size(); ++i) {
    ASSERT_GT(bounds[i], bounds[i - 1]);
    ASSERT_LE(bounds[i] - bounds[i - 1], longest);
  }
  const double mean = bounds.back() / static_cast<double>(bounds.size() - 1);
  EXPECT_NEAR(mean, std::ceil(static_cast<double>(longest) / 2), mean / 10);
}

template <class T>
class Problems : public testing::Test {
 protected:
  static constexpr std::size_t bytes = 20000 * sizeof(T);
};

#ifdef __FLT16_MAX__
// A class, as the GPUs' half types are.
struct half {
  half() = default;
  half(float number) : value(static_cast<_Float16>(number)) {}  // NOLINT(google-explicit-constructor)
  operator float() const { return static_cast<float>(value); }  // NOLINT(google-explicit-constructor)

  _Float16 value;
};

using Types = testing::Types<std::int8_t, short, int, __int128_t, half, float, double>;
#else
using Types = testing::Types<std::int8_t, short, int, __int128_t, float, double>;
#endif
TYPED_TEST_SUITE(Problems, Types, );

TEST(Sizes, NeitherItemsNorTheirPairsFillTheLastWave) {
  for (std::size_t bytes = 0; bytes < 5000; ++bytes) {
    EXPECT_NE(item_count(bytes, 3) % 32, 0);
    EXPECT_NE((item_count(bytes, 3) - 1) % 32, 0);
  }
}

template <class T>
void check_sums(std::size_t bytes) {
  const reduce_problem<T> reduce(bytes);
  EXPECT_TRUE(expects(reduce.total, {sum_of(reduce.items, 0, reduce.size)}));

  const scan_problem<T> scan(bytes);
  std::vector<T> results(scan.size);
  std::partial_sum(scan.items.begin(), scan.items.end(), results.begin(), std::plus<T>());
  EXPECT_TRUE(expects(scan.results, results));

  const exclusive_scan_problem<T> exclusive(bytes);
  std::exclusive_scan(exclusive.items.begin(), exclusive.items.end(), results.begin(), static_cast<T>(0),
                      std::plus<T>());
  EXPECT_TRUE(expects(exclusive.results, results));

  const adjacent_difference_problem<T> difference(bytes);
  std::adjacent_difference(difference.items.begin(), difference.items.end(), results.begin(), std::minus<T>());
  EXPECT_TRUE(expects(difference.results, results));

  const transform_problem<T> transform(bytes);
  std::transform(transform.items.begin(), transform.items.end(), results.begin(), plus_five<T>());
  EXPECT_TRUE(expects(transform.results, results));
}

TYPED_TEST(Problems, SumsAndDifferences) { check_sums<TypeParam>(this->bytes); }

template <class T>
std::vector<T> scanned_between(const shardtune::buffer<T>& items, const std::vector<unsigned>& bounds) {
  std::vector<T> sums;
  for (std::size_t run = 1; run < bounds.size(); ++run)
    std::partial_sum(&items[bounds[run - 1]], &items[bounds[run]], std::back_inserter(sums), std::plus<T>());
  return sums;
}

TYPED_TEST(Problems, SegmentedSums) {
  const segmented_reduce_problem<TypeParam> p(this->bytes, 1000);
  expect_lengths_up_to(1000, all(p.offsets));
  EXPECT_EQ(all(p.offsets).back(), p.size);
  std::vector<TypeParam> sums;
  for (std::size_t s = 1; s < p.offsets.size(); ++s) sums.push_back(sum_of(p.items, p.offsets[s - 1], p.offsets[s]));
  EXPECT_TRUE(expects(p.sums, sums));
}

TYPED_TEST(Problems, SegmentedScan) {
  const segmented_scan_problem<TypeParam> p(this->bytes, 1000);
  expect_lengths_up_to(1000, all(p.offsets));
  EXPECT_TRUE(expects(p.sums, scanned_between(p.items, all(p.offsets))));
}

TYPED_TEST(Problems, ScanByKeyHasItsSegmentsInEveryKeyType) {
  for (const std::size_t longest : {10, 1000}) {
    const scan_by_key_problem<TypeParam, TypeParam> p(this->bytes, longest, false);
    const std::vector<unsigned> bounds = run_bounds(p.keys);
    expect_lengths_up_to(longest, bounds);
    EXPECT_TRUE(expects(p.sums, scanned_between(p.values, bounds)));
  }
}

TYPED_TEST(Problems, ExclusiveScanByKeyLeavesOutEachItem) {
  const scan_by_key_problem<TypeParam, TypeParam> p(this->bytes, 100, true);
  std::vector<TypeParam> sums = scanned_between(p.values, run_bounds(p.keys));
  std::transform(sums.begin(), sums.end(), p.values.begin(), sums.begin(), std::minus<TypeParam>());
  EXPECT_TRUE(expects(p.sums, sums));
}

// With runs of one, all neighbours differ.
TYPED_TEST(Problems, EachRunHasItsResult) {
  using T = TypeParam;
  const auto check = [](const auto& p, std::size_t longest, auto result_of) {
    const std::vector<unsigned> bounds = run_bounds(p.keys);
    expect_lengths_up_to(longest, bounds);
    std::vector<T> keys;
    std::unique_copy(p.keys.begin(), p.keys.end(), std::back_inserter(keys));
    std::vector<decltype(result_of(0, 0))> results;
    for (std::size_t run = 1; run < bounds.size(); ++run) results.push_back(result_of(bounds[run - 1], bounds[run]));
    EXPECT_TRUE(expects(p.unique_keys, keys));
    EXPECT_TRUE(expects(p.results, results));
    EXPECT_EQ(p.count.expected[0], keys.size());
  };
  for (const std::size_t longest : {1, 3, 10, 1000}) {
    const reduce_by_key_problem<T, T> reduce(this->bytes, longest);
    check(reduce, longest, [&](unsigned first, unsigned last) { return sum_of(reduce.values, first, last); });
    const unique_problem<T, T> unique(this->bytes, longest);
    check(unique, longest, [&](unsigned first, unsigned) { return unique.values[first]; });
    check(run_length_problem<T>(this->bytes, longest), longest,
          [](unsigned first, unsigned last) { return last - first; });
  }
  EXPECT_EQ((unique_problem<T, nothing>(this->bytes, 3).results.expected.size()), 0);
}

TYPED_TEST(Problems, NonTrivialRunsLieAmongLoneKeys) {
  for (const std::size_t longest : {10, 1000}) {
    const non_trivial_runs_problem<TypeParam> p(this->bytes, longest);
    const std::vector<unsigned> bounds = run_bounds(p.keys);
    std::vector<unsigned> offsets;
    std::vector<unsigned> lengths;
    for (std::size_t run = 1; run < bounds.size(); ++run) {
      if (bounds[run] - bounds[run - 1] == 1) continue;
      offsets.push_back(bounds[run - 1]);
      lengths.push_back(bounds[run] - bounds[run - 1]);
    }
    EXPECT_TRUE(expects(p.offsets, offsets));
    EXPECT_TRUE(expects(p.lengths, lengths));
    EXPECT_EQ(p.count.expected[0], offsets.size());
    EXPECT_LE(std::ranges::max(lengths), longest);
    EXPECT_GT(bounds.size(), offsets.size() * 5 / 4);
    EXPECT_NEAR(p.size, 20000, 500);
    EXPECT_EQ(p.size % 2, 1);
  }
}

template <class T, kept parts>
void check_selection(std::size_t bytes, std::size_t percent) {
  const selection_problem<T, T, parts> p(bytes, percent);
  std::vector<T> first;
  std::vector<T> others;
  std::vector<T> second;
  std::vector<T> rest;
  std::partition_copy(p.items.begin(), p.items.end(), back_inserter(first), back_inserter(others), in_first_part<T>());
  std::partition_copy(others.begin(), others.end(), back_inserter(second), back_inserter(rest),
                      in_first_two_parts<T>());
  EXPECT_NEAR(first.size(), p.size * percent / 100.0, 1);
  EXPECT_NEAR(second.size(), parts == kept::three_parts ? first.size() : 0, 1);
  EXPECT_EQ(p.counts.expected[0], first.size());
  EXPECT_EQ(all(p.counts.expected).back(), parts == kept::three_parts ? second.size() : first.size());
  EXPECT_TRUE(std::ranges::equal(p.flags, p.items, [](T flag, T item) { return flag == in_first_part<T>()(item); }));
  if (parts == kept::both_ends) first.insert(first.end(), rest.rbegin(), rest.rend());
  if (parts == kept::both_ends || parts == kept::selected) rest.clear();
  EXPECT_TRUE(expects(p.first, first));
  EXPECT_TRUE(expects(p.second, second));
  EXPECT_TRUE(expects(p.rest, rest));
}

TYPED_TEST(Problems, SelectionsHaveTheirRates) {
  for (const std::size_t percent : {0, 10, 33, 50}) {
    check_selection<TypeParam, kept::selected>(this->bytes, 100 - percent);
    check_selection<TypeParam, kept::two_parts>(this->bytes, percent);
    check_selection<TypeParam, kept::both_ends>(this->bytes, percent);
    check_selection<TypeParam, kept::three_parts>(this->bytes, percent);
  }
}

template <class Key, class Value>
void expect_stable_sort(const unsorted_pairs<Key, Value>& p, const std::vector<unsigned>& bounds) {
  std::vector<unsigned> order(p.size);
  std::iota(order.begin(), order.end(), 0);
  for (std::size_t s = 1; s < bounds.size(); ++s) {
    std::stable_sort(order.begin() + bounds[s - 1], order.begin() + bounds[s],
                     [&](unsigned a, unsigned b) { return p.keys[a] < p.keys[b]; });
  }
  std::vector<Key> keys;
  std::vector<Value> values;
  for (const unsigned i : order) {
    keys.push_back(p.keys[i]);
    if (is_present<Value>) values.push_back(p.values[i]);
  }
  EXPECT_TRUE(expects(p.sorted_keys, keys));
  EXPECT_TRUE(expects(p.sorted_values, values));
  EXPECT_NE(std::adjacent_find(keys.begin(), keys.end()), keys.end()) << "no ties, so stability goes unchecked";
}

TYPED_TEST(Problems, SortsAreStable) {
  const sort_problem<TypeParam, short> whole(this->bytes / 4);
  expect_stable_sort(whole, {0, static_cast<unsigned>(whole.size)});
  EXPECT_GT(std::set(whole.keys.begin(), whole.keys.end()).size(), sizeof(TypeParam) == 1 ? 250 : whole.size / 2);

  const sort_problem<TypeParam, nothing> keys_only(this->bytes / 8);
  expect_stable_sort(keys_only, {0, static_cast<unsigned>(keys_only.size)});

  for (const std::size_t longest : {10, 100}) {
    const segmented_sort_problem<TypeParam, short> segmented(this->bytes / 4, longest);
    expect_lengths_up_to(longest, all(segmented.offsets));
    expect_stable_sort(segmented, all(segmented.offsets));
  }

  tile_sort_problem<TypeParam, short> tiled(this->bytes / 4);
  for (const unsigned tile : {1024, 1088, 64}) {
    tiled.expect_tiles_of(tile);
    std::vector<unsigned> bounds;
    for (unsigned start = 0; start < tiled.size; start += tile) bounds.push_back(start);
    bounds.push_back(tiled.size);
    expect_stable_sort(tiled, bounds);
  }
}

TEST(OwnType, IsSummedExactlyAndSortedAsAValue) {
  check_sums<float_pair>(100000);
  const sort_problem<int, float_pair> p(20000);
  expect_stable_sort(p, {0, static_cast<unsigned>(p.size)});
}

TYPED_TEST(Problems, MergesHaveTwoSortedSequences) {
  for (const std::size_t percent : {50, 90}) {
    const merge_problem<TypeParam, short> p(this->bytes / 4, percent);
    EXPECT_NEAR(p.first_size, p.size * percent / 100.0, 1);
    EXPECT_EQ(std::is_sorted_until(p.keys.begin(), p.keys.end()), &p.keys[p.first_size]);
    EXPECT_TRUE(std::is_sorted(&p.keys[p.first_size], p.keys.end()));
    expect_stable_sort(p, {0, static_cast<unsigned>(p.size)});
  }
}

template <class T, search wanted, class Search>
void check_search(Search search) {
  for (const bool sorted_needles : {false, true}) {
    // More items than a short can count.
    const search_problem<T, short, wanted> p(70000 * sizeof(T), sorted_needles);
    ASSERT_TRUE(std::ranges::is_sorted(p.haystack));
    EXPECT_EQ(std::ranges::is_sorted(p.needles), sorted_needles);
    std::vector<short> answers;
    double present = 0;
    for (const T needle : p.needles) {
      answers.push_back(static_cast<short>(search(p.haystack, needle)));
      present += std::ranges::binary_search(p.haystack, needle) ? 1 : 0;
    }
    EXPECT_TRUE(expects(p.answers, answers));
    EXPECT_NEAR(present / answers.size(), 0.5, 0.05);
  }
}

TYPED_TEST(Problems, HaystacksAreSortedInNarrowTypesToo) {
  using T = TypeParam;
  check_search<T, search::lower_bound>([](auto& in, T t) { return std::ranges::lower_bound(in, t) - in.begin(); });
  check_search<T, search::upper_bound>([](auto& in, T t) { return std::ranges::upper_bound(in, t) - in.begin(); });
  check_search<T, search::binary_search>(std::ranges::binary_search);
}

TYPED_TEST(Problems, MatchesAreWhereTheyAreClaimed) {
  for (const std::size_t percent : {0, 10, 90, 100}) {
    const adjacent_find_problem<TypeParam> pair(this->bytes, percent);
    EXPECT_EQ(pair.position.expected[0], std::ranges::adjacent_find(pair.items) - pair.items.begin());
    EXPECT_NEAR(pair.position.expected[0], pair.size * percent / 100.0, 3);
    for (const std::size_t keys : {1, 100}) {
      const find_first_of_problem<TypeParam> p(this->bytes, percent, keys);
      EXPECT_EQ(p.position.expected[0], std::ranges::find_first_of(p.items, p.keys) - p.items.begin());
      EXPECT_NEAR(p.position.expected[0], p.size * percent / 100.0, 3);
    }
  }
}

TYPED_TEST(Problems, HistogramsHaveTheirEntropy) {
  using Problem = histogram_problem<TypeParam, 4, 3>;
  // A bit that is set once in sixteen carries 0.337 bits.
  for (const auto& [bins, draws, bits_per_bit] : {std::tuple{4096, 1, 1.0}, {256, 4, 0.337}}) {
    const Problem p(5 * Problem::period * sizeof(TypeParam), bins, draws);
    std::vector<unsigned> counts(3 * p.bins);
    for (std::size_t i = 0; i < p.samples.size(); ++i) {
      if (i % 4 < 3) ++counts.at((i % 4 * p.bins) + static_cast<int>(p.samples[i]) - p.lowest());
    }
    EXPECT_TRUE(expects(p.counts, counts));
    double entropy = 0;
    for (const double count : counts) entropy -= count == 0 ? 0 : count / p.size * std::log2(count / p.size) / 3;
    EXPECT_NEAR(entropy, bits_per_bit * std::log2(p.bins), 0.1);
  }
}

TYPED_TEST(Problems, HistogramListsAllLevelsEvenForFewerSamples) {
  using Problem = histogram_problem<TypeParam, 1, 1>;
  const Problem p(0, 256, 1);
  ASSERT_LT(p.size, p.bins);
  std::vector<typename Problem::Level> levels(p.bins + 1);
  std::iota(levels.begin(), levels.end(), p.lowest());
  EXPECT_TRUE(all(p.levels) == levels);
}

}  // namespace
}  // namespace inputs
