// How a call finds the entry for its types and device.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/util_device.cuh>
#include <limits>
#include <type_traits>

// CUB's namespace is inline and named after the compiled architectures, which keeps sources that
// are built for different ones apart. What is declared here needs the same.
CUB_NAMESPACE_BEGIN
namespace tuned {

// The config that stands for CUB's public call, with its own policy.
struct library_default {
  using type = library_default;
};

// Stands for items that the studies do not measure, whatever their size.
struct untuned {};

template <class T>
constexpr bool is_measured = (std::is_integral_v<T> && !std::is_same_v<T, bool>) || std::is_same_v<T, __int128_t> ||
                             std::is_same_v<T, __uint128_t> || std::is_same_v<T, float> || std::is_same_v<T, double> ||
                             std::is_same_v<T, NullType>;

// T for a call from an array of numbers T to another, else `untuned`.
template <class In, class Out, class T = std::remove_pointer_t<Out>>
using item_of = std::conditional_t<
    is_measured<T> && std::is_pointer_v<Out> && (std::is_same_v<In, T*> || std::is_same_v<In, const T*>), T, untuned>;

// T if the call's operator is the one that the study measures, else `untuned`.
template <class T, class Operator, template <class> class Measured>
using item_under =
    std::conditional_t<std::is_same_v<Operator, Measured<void>> || std::is_same_v<Operator, Measured<T>>, T, untuned>;

template <class... Items>
constexpr std::uint64_t bytes_per_item = ((std::is_same_v<Items, NullType> ? 0 : sizeof(Items)) + ...);

// Below the studies' smallest input, a call is too short for the large tiles that win above it.
// The configs count in 32 bits.
template <class... Items, class Count>
constexpr bool fits_an_entry(Count count) {
  const auto items = static_cast<std::uint64_t>(count);
  return items <= std::numeric_limits<std::int32_t>::max() && items * bytes_per_item<Items...> >= (16U << 20);
}

template <template <int, class...> class Entry, class... Types>
struct entries {
  // `architecture` is as in __CUDA_ARCH__.
  template <int architecture>
  using config = typename std::conditional_t<(std::is_same_v<Types, untuned> || ...), library_default,
                                             Entry<architecture, Types...>>::type;

  // Returns call(config) for the code that the current device runs, or for CUB's default if no entry applies.
  template <class Count, class Call>
  static cudaError_t dispatch([[maybe_unused]] Count count, Call call) {
#ifdef __CUDA_ARCH_LIST__
    return among<__CUDA_ARCH_LIST__>(fits_an_entry<Types...>(count), call);
#else
    return call(library_default{});
#endif
  }

 private:
  template <int architecture, int... others, class Call>
  static cudaError_t among([[maybe_unused]] bool applies, Call call) {
    if constexpr (!std::is_same_v<config<architecture>, library_default>) {
      int running = 0;
      if (applies && PtxVersion(running) == cudaSuccess && running == architecture) return call(config<architecture>{});
    }
    if constexpr (sizeof...(others) > 0) {
      return among<others...>(applies, call);
    } else {
      return call(library_default{});
    }
  }
};

}  // namespace tuned
CUB_NAMESPACE_END
