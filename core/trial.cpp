#include "core/trial.hpp"

#include "core/json.hpp"
#include "core/statistics.hpp"

namespace shardtune {

double Trial::score(const std::vector<Workload>& workloads, double fraction) const {
  std::vector<double> times;
  times.reserve(timings.size());
  for (const Timing& timing : timings) times.push_back(timing.seconds.empty() ? 0 : quantile(timing.seconds, fraction));
  return shardtune::score(workloads, times);
}

void to_json(Json& json, const Failure& failure) { json = {{"cause", failure.cause}, {"message", failure.message}}; }

void from_json(const Json& json, Failure& failure) {
  json.at("cause").get_to(failure.cause);
  json.at("message").get_to(failure.message);
}

void to_json(Json& json, const Timing& timing) {
  json = {
      {"seconds", timing.seconds}, {"iterations", timing.iterations}, {"items", timing.items}, {"bytes", timing.bytes}};
}

void from_json(const Json& json, Timing& timing) {
  json.at("seconds").get_to(timing.seconds);
  json.at("iterations").get_to(timing.iterations);
  json.at("items").get_to(timing.items);
  json.at("bytes").get_to(timing.bytes);
}

void to_json(Json& json, const Trial& trial) {
  json = {{"parameters", trial.candidate}, {"timings", trial.timings}, {"checked", trial.checked}};
  put(json, "failure", trial.failure);
}

void from_json(const Json& json, Trial& trial) {
  json.at("parameters").get_to(trial.candidate);
  json.at("timings").get_to(trial.timings);
  json.at("checked").get_to(trial.checked);
  take(json, "failure", trial.failure);
}

}  // namespace shardtune
