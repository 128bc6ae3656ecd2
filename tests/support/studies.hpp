#pragma once

#include <gmock/gmock.h>

#include <string>

#include "core/json.hpp"
#include "core/study.hpp"

namespace shardtune::test {

// From the members of a description, without its braces and name.
Study make_study(const std::string& members);

// A header with `void report(benchmark::State&, double milliseconds)`, for benchmarks whose times
// are scripted, so that no test depends on a clock.
std::string scripted_benchmark(const std::string& code);

inline auto ThrowsSaying(const std::string& text) { return testing::ThrowsMessage<Error>(testing::HasSubstr(text)); }

}  // namespace shardtune::test
