#include "runner/reported_time.hpp"

#include <cmath>

#include "core/benchmark_json.hpp"
#include "core/json.hpp"
#include "core/statistics.hpp"

namespace shardtune {
namespace {

ReportedTime time_of_rows(std::vector<BenchmarkRow> rows) {
  std::map<std::string, std::vector<double>> repetitions;
  for (BenchmarkRow& row : rows) {
    const std::string name = row[row.contains("run_name") ? "run_name" : "name"];
    // Leaving a benchmark out would make the mean one of other work.
    if (row["error_occurred"] == "true" || row["skipped"] == "true")
      return {0, Failure{cause::wrong_answer, name + ": " + row["error_message"] + row["skip_message"]}};
    if (row.contains("aggregate_name") && row["aggregate_name"] != "median") continue;
    const double unit = seconds_in_unit(row["time_unit"]);
    if (std::isnan(unit)) fail("the time_unit of {} is {}, and not ns, us, ms or s", name, json_text(row["time_unit"]));
    const double seconds = figure_in(row["real_time"]) * unit;
    if (!std::isfinite(seconds) || seconds <= 0)
      return {
          0, Failure{cause::senseless_time, fmt::format("{} has the real_time {}", name, json_text(row["real_time"]))}};
    repetitions[name].push_back(seconds);
  }
  if (repetitions.empty()) fail("it reported no benchmark");
  std::vector<double> medians;
  for (const auto& [name, times] : repetitions) medians.push_back(median(times));
  return {geometric_mean(medians)};
}

}  // namespace

ReportedTime reported_time(const Path& file) try {
  return time_of_rows(read_benchmark_rows(file));
} catch (const Error& error) {
  return {0, Failure{cause::no_output, fmt::format("no Google Benchmark JSON: {}", error.what())}};
}

}  // namespace shardtune
