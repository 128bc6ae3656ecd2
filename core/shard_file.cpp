#include "core/shard_file.hpp"

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>
#include <set>
#include <thread>

#include "core/json.hpp"
#include "core/statistics.hpp"

namespace shardtune {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outline::Range, name, values, when)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outline, parameters, weights)

namespace {

constexpr std::string_view results_format = "shardtune-results";
constexpr int results_version = 1;
constexpr double nanoseconds_per_second = 1e9;

Json row(const SlotResult& result, const Trial& trial, const std::string& workload, std::string_view stage) {
  const std::string name =
      fmt::format("{}/{}/{}/{}/{}", result.study, describe(result.slot), describe(trial.candidate), workload, stage);
  return {{"name", name},
          {"run_name", name},
          {"run_type", "iteration"},
          {"repetitions", 1},
          {"repetition_index", 0},
          {"threads", 1},
          {"iterations", 0},
          {"real_time", 0},
          {"cpu_time", 0},
          {"time_unit", "ns"},
          {"study", result.study},
          {"slot", result.slot},
          {"parameters", trial.candidate},
          {"workload", workload},
          {"stage", stage}};
}

void add_timing(Json& row, const Timing& timing) {
  const double seconds = median(timing.seconds);
  row["iterations"] = timing.iterations * static_cast<std::int64_t>(timing.seconds.size());
  row["real_time"] = row["cpu_time"] = seconds * nanoseconds_per_second;
  for (const double sample : timing.seconds) row["samples"].push_back(std::round(sample * 1e12) / 1e3);
  if (timing.items > 0) row["items_per_second"] = timing.items / seconds;
  if (timing.bytes > 0) row["bytes_per_second"] = timing.bytes / seconds;
}

void add_rows(std::vector<std::string>& rows, const SlotResult& result, const Trial& trial, std::string_view stage) {
  if (trial.failure) {
    Json failed = row(result, trial, "all", stage);
    failed.update(
        {{"error_occurred", true}, {"error_message", trial.failure->message}, {"cause", trial.failure->cause}});
    rows.push_back(json_text(failed));
    return;
  }
  for (std::size_t i = 0; i < trial.timings.size(); ++i) {
    if (trial.timings[i].seconds.empty()) continue;
    Json timed = row(result, trial, result.workloads[i], stage);
    add_timing(timed, trial.timings[i]);
    rows.push_back(json_text(timed));
  }
}

Json context(const ShardFile& file) {
  std::set<std::string> devices;
  std::set<std::string> compilers;
  for (const SlotResult& result : file.slots) {
    devices.insert(result.target.describe());
    if (result.verdict) compilers.insert(result.verdict->compiler);
  }
  return {{"date", fmt::format("{:%Y-%m-%dT%H:%M:%S}+00:00", fmt::gmtime(std::time(nullptr)))},
          {"executable", "shardtune"},
          {"num_cpus", std::thread::hardware_concurrency()},
          {"json_schema_version", 1},
          {"device", fmt::format("{}", fmt::join(devices, "; "))},
          {"compiler", fmt::format("{}", fmt::join(compilers, "; "))}};
}

SlotResult slot_result_from_json(const Json& json) {
  SlotResult result;
  json.at("study").get_to(result.study);
  json.at("slot").get_to(result.slot);
  json.at("key").get_to(result.key);
  json.at("target").get_to(result.target);
  json.at("device").get_to(result.device);
  json.at("workloads").get_to(result.workloads);
  json.at("spent").get_to(result.spent);
  take(json, "verdict", result.verdict);
  if (!result.verdict) json.at("error").get_to(result.error);
  return result;
}

ShardFile shard_file_from_json(const Json& json) {
  const Json& summary = json.contains("shardtune") ? json.at("shardtune") : json;
  require_format(summary, results_format, results_version);
  ShardFile file{summary.at("shard"), summary.at("shards"), {}, summary.at("seconds"), summary.at("studies")};
  for (const Json& slot : summary.at("slots")) file.slots.push_back(slot_result_from_json(slot));
  return file;
}

// A candidate's rows follow one another.
void read_row(const Json& row, SlotResult& result) {
  std::vector<Trial>& trials = row.at("stage") == "final" ? result.finalists : result.trials;
  auto candidate = row.at("parameters").get<Candidate>();
  if (trials.empty() || trials.back().candidate != candidate)
    trials.push_back({std::move(candidate), {}, std::vector<Timing>(result.workloads.size())});
  if (row.contains("cause")) {
    trials.back().failure = Failure{row.at("cause"), row.at("error_message")};
    return;
  }
  const auto workload = std::ranges::find(result.workloads, row.at("workload").get<std::string>());
  if (workload == result.workloads.end()) fail("the row {} is of an unknown workload", json_text(row.at("name")));
  for (const double sample : row.at("samples")) {
    if (sample <= 0) fail("the row {} has a senseless time", json_text(row.at("name")));
    trials.back().timings[workload - result.workloads.begin()].seconds.push_back(sample / nanoseconds_per_second);
  }
}

}  // namespace

void to_json(Json& json, const Spent& spent) {
  json = {{"compiling", spent.compiling},
          {"choosing", spent.choosing},
          {"loading", spent.loading},
          {"measuring", spent.measuring},
          {"waiting", spent.waiting}};
}

void from_json(const Json& json, Spent& spent) {
  json.at("compiling").get_to(spent.compiling);
  json.at("choosing").get_to(spent.choosing);
  json.at("loading").get_to(spent.loading);
  json.at("measuring").get_to(spent.measuring);
  json.at("waiting").get_to(spent.waiting);
}

std::map<std::string, Outline> outlines_of(const Plan& plan) {
  std::map<std::string, Outline> outlines;
  for (const auto& [study, toolchain] : plan.studies) {
    if (!toolchain) continue;
    Outline& outline = outlines[study.name];
    for (const Workload& workload : study.workloads) outline.weights.push_back(workload.weight);
    for (const Parameter& parameter : study.parameters) {
      outline.parameters.push_back({parameter.name, {}, parameter.when});
      for (const Choice& choice : parameter.choices) outline.parameters.back().values.push_back(choice.value);
    }
  }
  return outlines;
}

Path shard_file_path(const Plan& plan, int shard) {
  // Build trees for different devices can then share a folder of results.
  std::set<std::string> devices;
  for (const auto& [study, toolchain] : plan.studies) {
    if (toolchain) devices.insert(toolchain->on_host() ? "host" : toolchain->architecture);
  }
  return plan.results_directory / fmt::format("{}-shard-{}.json", fmt::join(devices, "-"), shard);
}

std::string shard_file_text(const ShardFile& file) {
  Json slots = Json::array();
  std::vector<std::string> rows;
  for (const SlotResult& result : file.slots) {
    Json& slot = slots.emplace_back(Json{{"study", result.study},
                                         {"slot", result.slot},
                                         {"key", result.key},
                                         {"target", result.target},
                                         {"device", result.device},
                                         {"workloads", result.workloads},
                                         {"spent", result.spent}});
    put(slot, "verdict", result.verdict);
    if (!result.verdict) slot["error"] = result.error;
    for (const Trial& trial : result.trials) add_rows(rows, result, trial, "race");
    for (const Trial& trial : result.finalists) add_rows(rows, result, trial, "final");
  }
  const Json summary = {
      {"format", results_format}, {"version", results_version}, {"shard", file.shard}, {"shards", file.shards},
      {"seconds", file.seconds},  {"studies", file.studies},    {"slots", slots}};
  return fmt::format("{{\n\"context\": {},\n\"shardtune\": {},\n\"benchmarks\": [\n{}\n]\n}}\n",
                     json_text(context(file), 1), json_text(summary, 1), fmt::join(rows, ",\n"));
}

ShardFile read_shard_file(const Path& path) { return read_json_file(path, shard_file_from_json); }

ShardFile read_shard_file_with_trials(const Path& path) {
  return read_json_file(path, [](const Json& json) {
    ShardFile file = shard_file_from_json(json);
    std::map<std::pair<std::string, Assignment>, SlotResult*> slots;
    for (SlotResult& result : file.slots) slots[{result.study, result.slot}] = &result;
    for (const Json& row : json.at("benchmarks")) {
      const auto slot = slots.find({row.at("study").get<std::string>(), row.at("slot").get<Assignment>()});
      if (slot == slots.end()) fail("the row {} is of an unknown slot", json_text(row.at("name")));
      read_row(row, *slot->second);
    }
    return file;
  });
}

}  // namespace shardtune
