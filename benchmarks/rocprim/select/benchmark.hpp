#pragma once

#include <rocprim/device/device_partition.hpp>
#include <rocprim/device/device_select.hpp>

#include "common/measure.hpp"
#include "common/problems/runs.hpp"
#include "common/problems/selection.hpp"

using inputs::kept;

// What a selection goes by, unless it is a predicate of flags, whose type is then given instead.
using by_predicate = rocprim::empty_type;
using by_flag = bool;

template <class Flag>
struct is_set {
  __device__ bool operator()(const Flag& flag) const { return static_cast<Flag>(0) < flag; }
};

template <kept parts, class By, class T, class Config>
void selection(benchmark::State& state) {
  auto& p = shardtune::once<inputs::selection_problem<T, By, parts>>(state.range(0), state.range(1));
  const auto call = [](auto&&... arguments) {
    if constexpr (parts == kept::selected) {
      return rocprim::select<Config>(arguments...);
    } else if constexpr (parts == kept::two_parts) {
      return rocprim::partition_two_way<Config>(arguments...);
    } else if constexpr (parts == kept::both_ends) {
      return rocprim::partition<Config>(arguments...);
    } else {
      return rocprim::partition_three_way<Config>(arguments...);
    }
  };
  measure_with_storage(state, p.size, {p.first, p.second, p.rest, p.counts}, [&](void* storage, std::size_t& bytes) {
    const auto call_into = [&](auto... outputs) {
      T* items = p.items.data();
      unsigned* counts = p.counts.actual.data();
      if constexpr (parts == kept::three_parts) {
        return call(storage, bytes, items, outputs..., counts, p.size, inputs::in_first_part<T>(),
                    inputs::in_first_two_parts<T>());
      } else if constexpr (std::is_same_v<By, by_predicate>) {
        return call(storage, bytes, items, outputs..., counts, p.size, inputs::in_first_part<T>());
      } else if constexpr (std::is_same_v<By, by_flag>) {
        return call(storage, bytes, items, p.flags.data(), outputs..., counts, p.size);
      } else {
        return call(storage, bytes, items, p.flags.data(), outputs..., counts, p.size, is_set<By>());
      }
    };
    if constexpr (parts == kept::three_parts) {
      return call_into(p.first.actual.data(), p.second.actual.data(), p.rest.actual.data());
    } else if constexpr (parts == kept::two_parts) {
      return call_into(p.first.actual.data(), p.rest.actual.data());
    } else {
      return call_into(p.first.actual.data());
    }
  });
}

// The third argument asks for wide flags in place of bytes: the widest with which every shipped entry compiles.
template <class Flag, class T, class Config>
void predicated_flags(benchmark::State& state) {
  if constexpr (sizeof(Flag) == 1) {
    using Wide = std::conditional_t<(sizeof(T) <= 2), std::int32_t, std::int64_t>;
    if (state.range(2) != 0) return selection<kept::selected, Wide, T, Config>(state);
  }
  selection<kept::selected, Flag, T, Config>(state);
}

template <class Key, class Value, class Config>
void unique(benchmark::State& state) {
  auto& p = shardtune::once<inputs::unique_problem<Key, Value>>(state.range(0), state.range(1));
  measure_with_storage(state, p.size, {p.unique_keys, p.results, p.count}, [&](void* storage, std::size_t& bytes) {
    if constexpr (inputs::is_present<Value>) {
      return rocprim::unique_by_key<Config>(storage, bytes, p.keys.data(), p.values.data(), p.unique_keys.actual.data(),
                                            p.results.actual.data(), p.count.actual.data(), p.size);
    } else {
      return rocprim::unique<Config>(storage, bytes, p.keys.data(), p.unique_keys.actual.data(), p.count.actual.data(),
                                     p.size);
    }
  });
}
