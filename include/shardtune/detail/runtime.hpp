// The compiled half of <shardtune/benchmark.hpp>, kept out of the candidates' sources.
#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <initializer_list>
#include <type_traits>

#include "device.hpp"

namespace shardtune::detail {

// A borrowed callable. std::function would cost every candidate compile time.
struct callback {
  void* object;
  int (*call)(void*);

  int operator()() const { return call(object); }
};

template <class Callable>
callback borrow(Callable& callable) {
  return {&callable, [](void* object) -> int {
            auto& borrowed = *static_cast<Callable*>(object);
            if constexpr (std::is_void_v<decltype(borrowed())>) {
              borrowed();
              return 0;
            } else {
              return static_cast<int>(borrowed());
            }
          }};
}

SHARDTUNE_EXPORT void* allocate(std::size_t bytes);
SHARDTUNE_EXPORT void release(void* memory);

// The object kept under this name and arguments; `make` stores a new one in `made` if there is none.
SHARDTUNE_EXPORT void* keep(const char* name, std::initializer_list<std::int64_t> arguments, callback make,
                            void* const& made, void (*destroy)(void*));

// Each rejects the candidate if the study has no such value, or has one of another type.
SHARDTUNE_EXPORT bool boolean_parameter(const char* name);
SHARDTUNE_EXPORT std::int64_t integer_parameter(const char* name, std::int64_t least, std::uint64_t most);
SHARDTUNE_EXPORT double real_parameter(const char* name);
SHARDTUNE_EXPORT const char* text_parameter(const char* name);

SHARDTUNE_EXPORT void measure(benchmark::State& state, std::initializer_list<comparison> outputs, callback launch,
                              callback prepare);

}  // namespace shardtune::detail
