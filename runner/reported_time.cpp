#include "runner/reported_time.hpp"

#include <cmath>

#include "core/benchmark_json.hpp"
#include "core/statistics.hpp"

namespace shardtune {
namespace {

ReportedTime time_of_rows(const Json& rows) {
  static const std::map<std::string, double> units{{"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}};
  std::map<std::string, std::vector<double>> repetitions;
  for (const Json& row : rows) {
    const std::string name = row.at(row.contains("run_name") ? "run_name" : "name");
    // Leaving a benchmark out would make the mean one of other work.
    if (row.value("error_occurred", false) || row.value("skipped", false)) {
      return {0, Failure{cause::wrong_answer, name + ": " + row.value("error_message", row.value("skip_message", ""))}};
    }
    if (row.value("aggregate_name", "median") != "median") continue;
    const std::string unit = row.at("time_unit");
    if (!units.contains(unit)) fail("{} is not a unit of time", json_text(unit));
    const double seconds = row.at("real_time").is_null() ? NAN : row.at("real_time").get<double>() * units.at(unit);
    if (!std::isfinite(seconds) || seconds <= 0)
      return {0, Failure{cause::senseless_time, fmt::format("{} took {} s", name, seconds)}};
    repetitions[name].push_back(seconds);
  }
  if (repetitions.empty()) fail("it reported no benchmark");
  double logarithms = 0;
  for (const auto& [name, times] : repetitions) logarithms += std::log(median(times));
  return {std::exp(logarithms / static_cast<double>(repetitions.size()))};
}

}  // namespace

ReportedTime reported_time(const Path& file) {
  const auto unusable = [](const std::string& why) {
    return ReportedTime{0, Failure{cause::no_output, "no Google Benchmark JSON: " + why}};
  };
  try {
    return time_of_rows(parse_benchmark_json(file).at("benchmarks"));
  } catch (const Json::exception& error) {
    return unusable(describe(error));
  } catch (const Error& error) {
    return unusable(error.what());
  }
}

}  // namespace shardtune
