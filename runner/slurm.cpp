#include "runner/slurm.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "core/remembered_slots.hpp"
#include "runner/process.hpp"
#include "runner/shard_job.hpp"

namespace shardtune {
namespace {

// Paths reach the scripts as arguments, and so are never read as shell code.
constexpr const char* shard_script = R"(#!/bin/sh
exec "$1" --test-dir "$2" --verbose --no-tests=error -R "^tune[.]shard[.]$SLURM_ARRAY_TASK_ID\$"
)";
constexpr const char* regenerate_script = R"(#!/bin/sh
"$1" status -B "$2" && exec "$1" generate -B "$2"
)";

// A build tree's jobs are known by the paths of their scripts, whatever the user has named them.
Path script_path(const Plan& plan, const char* name) { return studies_directory(plan.binary_directory) / name; }
Path shard_script_path(const Plan& plan) { return script_path(plan, "shard.sbatch"); }
Path regenerate_script_path(const Plan& plan) { return script_path(plan, "regenerate.sbatch"); }

std::string ask_slurm(const std::vector<std::string>& arguments) {
  const Finished finished = run({"", arguments});
  if (!finished.exit.succeeded())
    fail("{} ended with {}:\n{}", arguments[0], finished.exit.describe(), finished.output);
  return finished.output;
}

// What this build tree has pending or running.
struct SlurmQueue {
  std::set<std::string> jobs;
  std::set<std::string> shards;
  bool regenerates = false;
};

SlurmQueue read_queue(const Plan& plan) {
  SlurmQueue queue;
  std::istringstream lines(ask_slurm({"squeue", "--me", "--all", "--noheader", "--array", "--format=%F %K %T %o"}));
  for (std::string line; std::getline(lines, line);) {
    std::istringstream fields(line);
    std::string job;
    std::string shard;
    std::string state;
    std::string command;
    std::getline(fields >> job >> shard >> state >> std::ws, command);
    const bool is_shard = command.starts_with(shard_script_path(plan).string());
    if (!is_shard && !command.starts_with(regenerate_script_path(plan).string())) continue;
    queue.jobs.insert(job);
    // A job that was cancelled a moment ago is still listed, and will do no more.
    if (state == "COMPLETING") continue;
    if (is_shard) queue.shards.insert(shard);
    queue.regenerates = queue.regenerates || !is_shard;
  }
  return queue;
}

// The job's number. Later options override earlier ones, so the user's come after the defaults.
std::string sbatch(const Plan& plan, const std::string& name, const std::string& log, const Submission& submission,
                   const std::vector<std::string>& rest) {
  std::string folder;
  for (const char c : jobs_directory(plan).string()) folder.append(c == '%' ? 2 : 1, c);
  std::vector<std::string> arguments{"sbatch",    "--parsable",         "--job-name=" + name,
                                     "--requeue", "--open-mode=append", fmt::format("--output={}/{}", folder, log)};
  arguments.insert(arguments.end(), submission.options.begin(), submission.options.end());
  arguments.insert(arguments.end(), rest.begin(), rest.end());
  const std::string output = ask_slurm(arguments);
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    std::string job = line.substr(0, line.find(';'));
    if (!job.empty() && job.find_first_not_of("0123456789") == std::string::npos) return job;
  }
  fail("sbatch submitted no job:\n{}", output);
}

// "0-3,7"
std::string as_ranges(const std::vector<int>& shards) {
  std::vector<std::string> ranges;
  for (auto first = shards.begin(); first != shards.end();) {
    auto last = std::adjacent_find(first, shards.end(), [](int a, int b) { return a + 1 != b; });
    if (last == shards.end()) --last;
    ranges.push_back(first == last ? std::to_string(*first) : fmt::format("{}-{}", *first, *last));
    first = last + 1;
  }
  return fmt::format("{}", fmt::join(ranges, ","));
}

void require_submittable(const Plan& plan, const Submission& submission) {
  if (plan.current_shard)
    fail("this build tree has only shard {}; configure it without SHARDTUNE_CURRENT_SHARD", *plan.current_shard);
  for (const std::string& option : submission.options) {
    if (option.starts_with("-a") || option.starts_with("--array"))
      fail("{} is not needed, as the array is the unfinished shards; --at-once limits how many run together", option);
  }
}

}  // namespace

void submit_shards(const Plan& plan, const Submission& submission, const Print& print) {
  require_submittable(plan, submission);
  // Read first: a shard that ends in between then counts as queued, and not as missing.
  SlurmQueue queue = read_queue(plan);
  const std::vector<Slot> slots = slots_to_tune(plan);
  std::vector<int> wanted;
  for (const ShardState& state : current_shard_states(plan, slots)) {
    if (state.kind != ShardState::Kind::done && !queue.shards.contains(std::to_string(state.shard)))
      wanted.push_back(state.shard);
  }
  if (wanted.empty() && queue.regenerates) {
    print(fmt::format("Nothing to submit: jobs {} are under way", fmt::join(queue.jobs, ", ")));
    return;
  }

  replace_files({{shard_script_path(plan), shard_script}, {regenerate_script_path(plan), regenerate_script}});
  make_folder(jobs_directory(plan));
  if (!wanted.empty()) {
    const std::string limit = submission.at_once > 0 ? fmt::format("%{}", submission.at_once) : "";
    const std::string job =
        sbatch(plan, "shardtune", "slurm-%A-shard-%a.log", submission,
               {"--array=" + as_ranges(wanted) + limit, shard_script_path(plan), plan.ctest, plan.binary_directory});
    queue.jobs.insert(job);
    print(fmt::format("Job {} runs shards {}", job, as_ranges(wanted)));
  }

  // After a failed shard, afterok would leave this job pending for ever; this way it runs, and names what is missing.
  std::vector<std::string> rest = submission.regenerate_options;
  if (!queue.jobs.empty()) rest.push_back(fmt::format("--dependency=afterany:{}", fmt::join(queue.jobs, ":")));
  rest.insert(rest.end(),
              {regenerate_script_path(plan), std::filesystem::canonical("/proc/self/exe"), plan.binary_directory});
  print(fmt::format("Job {} regenerates the configs",
                    sbatch(plan, "shardtune-regenerate", "slurm-%j-regenerate.log", submission, rest)));
}

}  // namespace shardtune
