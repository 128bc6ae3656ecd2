// How a block waits for the tiles before it, in the algorithms that scan in one pass.
#pragma once

#include <cub/agent/single_pass_scan_operators.cuh>
#include <cuda/std/tuple>

CUB_NAMESPACE_BEGIN
namespace tuned {

enum class look_back {
  no_delay,
  fixed,
  backoff,
  backoff_jitter,
  backoff_jitter_window,
  backon_jitter_window,
  backon_jitter,
  backon
};

// It sleeps `write_ns` before the first look, and from `delay_ns` on between looks.
template <look_back kind, unsigned delay_ns, unsigned write_ns>
using delay = ::cuda::std::tuple_element_t<
    static_cast<int>(kind),
    ::cuda::std::tuple<detail::no_delay_constructor_t<write_ns>, detail::fixed_delay_constructor_t<delay_ns, write_ns>,
                       detail::exponential_backoff_constructor_t<delay_ns, write_ns>,
                       detail::exponential_backoff_jitter_constructor_t<delay_ns, write_ns>,
                       detail::exponential_backoff_jitter_window_constructor_t<delay_ns, write_ns>,
                       detail::exponential_backon_jitter_window_constructor_t<delay_ns, write_ns>,
                       detail::exponential_backon_jitter_constructor_t<delay_ns, write_ns>,
                       detail::exponential_backon_constructor_t<delay_ns, write_ns>>>;

}  // namespace tuned
CUB_NAMESPACE_END
