#include "tests/support/studies.hpp"

#include "core/study_file.hpp"

namespace shardtune::test {

Study make_study(const std::string& members) {
  return study_from_json(Json::parse(R"({"name": "demo", )" + members + "}"));
}

std::string scripted_benchmark(const std::string& code) {
  return R"(#pragma once
#include <shardtune/benchmark.hpp>
#include <cstdio>
#include <cstdlib>
inline void report(benchmark::State& state, double milliseconds) {
  for (auto _ : state) state.SetIterationTime(milliseconds * 1e-3);
}
)" + code +
         "\n";
}

}  // namespace shardtune::test
