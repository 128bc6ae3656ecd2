#include "generator/import/figure.hpp"

#include <algorithm>
#include <cmath>

#include "core/statistics.hpp"

namespace shardtune::importing {
namespace {

// Of normally distributed noise.
constexpr double quartile_range_in_deviations = 1.349;
constexpr double median_error_in_mean_errors = 1.253;

bool sensible(double figure) { return std::isnormal(figure) && figure > 0; }

}  // namespace

std::optional<Figure> figure_of(std::span<const Sample> samples, bool by_items) {
  const auto value = [&](const Reading& reading) { return by_items ? reading.items_per_second : reading.seconds; };
  const Reading::Kind kind =
      std::ranges::min(samples, {}, [](const Sample& one) { return one.reading.kind; }).reading.kind;
  if (kind > Reading::Kind::mean) return std::nullopt;

  std::vector<double> values;
  Figure figure;
  for (const auto& [candidate, workload, reading] : samples) {
    if (reading.kind != kind) continue;
    if (!sensible(value(reading))) return std::nullopt;
    values.push_back(value(reading));
    figure.error = std::max<double>(figure.error, reading.noise);
    if (sensible(reading.seconds) && (figure.seconds == 0 || reading.seconds < figure.seconds)) {
      figure.seconds = reading.seconds;
    }
  }
  const double middle = values.size() == 1 ? values[0] : median(values);
  const auto take_in = [&](double deviation, double count) {
    const double error = median_error_in_mean_errors * deviation / middle / std::sqrt(count);
    if (std::isfinite(error)) figure.error = std::max(figure.error, error);
  };
  if (values.size() > 1) {
    const double range = quantile(values, 0.75) - quantile(values, 0.25);
    take_in(range / quartile_range_in_deviations, static_cast<double>(values.size()));
  }
  for (const auto& [candidate, workload, reading] : samples) {
    if (reading.kind == Reading::Kind::deviation && kind != Reading::Kind::repetition) {
      take_in(value(reading), reading.repetitions);
    }
  }
  figure.rate = by_items ? middle : 1 / middle;
  if (figure.seconds == 0) figure.seconds = 1 / figure.rate;
  return figure;
}

}  // namespace shardtune::importing
