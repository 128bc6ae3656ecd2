#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <vector>

#include "core/trial.hpp"

namespace shardtune::detail {

using Benchmark = void (*)(benchmark::State&);

// Takes samples of `iterations` launches each; 0 has the number chosen. With `check`, one checked
// launch comes before and one after, which also catches a candidate that damages its own input.
// Throws a Rejection if the candidate fails.
Timing take_samples(Benchmark function, const std::vector<std::int64_t>& arguments, int samples,
                    std::int64_t iterations, bool check);

}  // namespace shardtune::detail
