#include "runner/program_launch.hpp"

#include "core/json.hpp"
#include "core/tuned_file.hpp"

namespace shardtune {
namespace {

constexpr const char* program_output_name = "stdout.txt";

const Program& program_of(const Study& study) {
  if (!study.program) fail("study {} has no PROGRAM", study.name);
  return *study.program;
}

}  // namespace

Assignment workload_values(const Workload& workload) {
  Assignment values;
  for (const std::int64_t argument : workload.arguments)
    values.emplace(fmt::format("workload_{}", values.size()), argument);
  return values;
}

ProgramLaunch::ProgramLaunch(const Slot& slot, const Target& target, const Candidate& candidate,
                             const Workload& workload, const Folders& folders)
    : program_(program_of(*slot.study)), scratch_(folders.scratch), values_(workload_values(workload)) {
  const TunedEntry entry{slot.study, slot.selectors, candidate, "trial"};
  values_.merge(entry.values());
  values_["scratch"] = scratch_.string();
  values_["cache"] = folders.cache.string();
  if (uses_cache(program_)) make_folder(folders.cache);
  if (slot.study->output.is_header()) return;
  const Path shipped = program_.configs_directory / tuned_file_name(*slot.study, target, slot.selectors);
  values_["file"] = (scratch_ / shipped.filename()).string();
  append_to_file(scratch_ / shipped.filename(), tuned_file_text(shipped, {entry}));
}

bool uses_cache(const Program& program) {
  return json_text({program.command, program.environment}).find("@cache@") != std::string::npos;
}

std::vector<std::string> ProgramLaunch::filled(std::vector<std::string> patterns) const {
  for (std::string& pattern : patterns) pattern = substitute(pattern, values_);
  return patterns;
}

protocol::Launch ProgramLaunch::launch(Seconds timeout) const {
  Surroundings surroundings{program_.cleared, {}, scratch_ / program_output_name, scratch_ / "stderr.txt"};
  for (const auto& [name, pattern] : program_.environment) {
    surroundings.removed.push_back(name + "=");
    const std::string value = substitute(pattern, values_);
    if (value != unset_value) surroundings.variables.push_back(fmt::format("{}={}", name, value));
  }
  return {scratch_, filled(program_.command), surroundings, timeout.count()};
}

protocol::Launch ProgramLaunch::check(Seconds timeout) const {
  return {scratch_,
          filled(program_.check),
          {{}, {}, scratch_ / "check-stdout.txt", scratch_ / "check-stderr.txt"},
          timeout.count()};
}

std::optional<std::string> ProgramLaunch::missing_text() const {
  const std::string printed = program_.expected.empty() ? "" : read_file(scratch_ / program_output_name);
  for (const std::string& text : filled(program_.expected)) {
    if (printed.find(text) == std::string::npos) return text;
  }
  return std::nullopt;
}

}  // namespace shardtune
