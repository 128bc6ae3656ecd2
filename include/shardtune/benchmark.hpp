// What a benchmark calls to have its inputs made once, its launches timed and its answer checked.
#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <type_traits>

#include "buffer.hpp"
#include "detail/runtime.hpp"

namespace shardtune {

// A Problem(arguments...) that all of a slot's candidates share. Its constructor makes the inputs and
// the reference. The arguments are integers, usually state.range(i).
template <class Problem, class... Arguments>
Problem& once(Arguments... arguments) {
  static_assert((std::is_integral_v<Arguments> && ...), "shardtune::once takes integers");
  void* made = nullptr;
  auto make = [&] { made = new Problem(arguments...); };
  return *static_cast<Problem*>(detail::keep(__PRETTY_FUNCTION__, {static_cast<std::int64_t>(arguments)...},
                                             detail::borrow(make), made,
                                             [](void* problem) { delete static_cast<Problem*>(problem); }));
}

// The candidate's value of a RUNTIME parameter, as a bool, an integer, a floating-point number or a string.
template <class T>
T parameter(const char* name) {
  if constexpr (std::is_same_v<T, bool>) {
    return detail::boolean_parameter(name);
  } else if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(
        detail::integer_parameter(name, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
  } else if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(detail::real_parameter(name));
  } else {
    return T(detail::text_parameter(name));
  }
}

// Temporary device memory, valid until the next call. Before a checked launch it holds garbage.
SHARDTUNE_EXPORT void* scratch(std::size_t bytes);

// Google Benchmark's loop around `launch`, which returns nothing or an error code such as hipError_t.
// `prepare` runs untimed before each launch, say to copy the input of an algorithm that works in place.
template <class Launch, class Prepare>
void measure(benchmark::State& state, std::initializer_list<detail::comparison> outputs, Launch launch,
             Prepare prepare) {
  detail::measure(state, outputs, detail::borrow(launch), detail::borrow(prepare));
}

template <class Launch>
void measure(benchmark::State& state, std::initializer_list<detail::comparison> outputs, Launch launch) {
  shardtune::measure(state, outputs, launch, [] {});
}

}  // namespace shardtune
