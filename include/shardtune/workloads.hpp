// Lets a GPU study compile no code for the kernels that none of its workloads launches.
#pragma once

#include <cstddef>
#include <cstdint>

#include "detail/device.hpp"

namespace shardtune {

// A WORKLOAD's integers, as the benchmark reads them from its state.
struct workload {
  [[nodiscard]] constexpr std::int64_t range(std::size_t index) const { return arguments[index]; }

  std::int64_t arguments[32];
};

namespace detail {

// Each batch specialises this for its study.
template <class Predicate, class = void>
struct known_workloads {
  static constexpr bool none(Predicate /*holds*/) { return false; }
};

}  // namespace detail

// Whether `holds(workload)` is false for each workload that this code will be run on. Where those are not known,
// as in any build but the tuner's, the answer is no.
template <class Predicate>
constexpr bool no_workload(Predicate holds) {
  return detail::known_workloads<Predicate>::none(holds);
}

// The last parameter, `left_out = {}`, of an empty kernel that stands in for one that is never launched. Should it be
// launched after all, the candidate fails before anything is timed.
struct left_out {
  SHARDTUNE_HOST_DEVICE left_out() {
#if !defined(__HIP_DEVICE_COMPILE__) && !defined(__CUDA_ARCH__)
    throw detail::device_error("a workload launched a kernel that the study has left out; see its no_workload()");
#endif
  }
};

}  // namespace shardtune
