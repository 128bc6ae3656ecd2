#include "runner/program_inputs.hpp"

#include <unistd.h>

#include <sstream>

#include "core/space.hpp"
#include "runner/program_launch.hpp"

namespace shardtune {
namespace {

// ldd prints "name => /path (address)", and nothing of the kind for a script or a static executable.
void add_shared_libraries(std::set<std::string>& files, const std::string& executable) {
  constexpr std::string_view arrow = " => ";
  std::istringstream lines(run({"", {"ldd", executable}}).output);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t start = line.find(" => /");
    if (start != std::string::npos) files.insert(line.substr(0, line.rfind(" (")).substr(start + arrow.size()));
  }
}

// Each text as it reads for every slot and workload, and for every value of one parameter.
std::set<std::string> readings_of(const Study& study, const Limits& limits, const std::vector<std::string>& patterns) {
  std::set<std::string> texts;
  for (const Assignment& slot : slots_of(study, limits)) {
    for (const Workload& workload : study.workloads) {
      for (const std::string& pattern : patterns)
        texts.insert(substitute(substitute(pattern, slot), workload_values(workload)));
    }
  }
  std::set<std::string> readings = texts;
  for (const std::string& text : texts) {
    for (const Parameter& parameter : study.parameters) {
      for (const Choice& choice : parameter.choices)
        readings.insert(substitute(text, {{parameter.name, choice.value}}));
    }
  }
  return readings;
}

}  // namespace

std::set<std::string> program_inputs(const Study& study, const Program& program, const Limits& limits) {
  std::vector<std::string> patterns = program.command;
  patterns.insert(patterns.end(), program.check.begin(), program.check.end());
  for (const auto& [name, pattern] : program.environment) patterns.push_back(pattern);

  std::set<std::string> files;
  for (const std::string& text : readings_of(study, limits, patterns)) {
    // An option may be joined to its file: --input=/data/mesh.
    const std::string path = text.starts_with('-') ? text.substr(text.find('=') + 1) : text;
    std::error_code no_file;
    if (!path.starts_with('/') || !std::filesystem::is_regular_file(path, no_file)) continue;
    files.insert(path);
    if (::access(path.c_str(), X_OK) == 0) add_shared_libraries(files, path);
  }
  for (const std::string& input : program.inputs) {
    if (std::filesystem::is_regular_file(input)) {
      files.insert(input);
      continue;
    }
    if (!std::filesystem::is_directory(input))
      fail("study {}: {}, one of its INPUTS, does not exist", study.name, input);
    for (const std::filesystem::directory_entry& file : std::filesystem::recursive_directory_iterator(input)) {
      if (file.is_regular_file()) files.insert(file.path().string());
    }
  }
  if (!study.output.pattern_file.empty()) files.insert(study.output.pattern_file);
  return files;
}

}  // namespace shardtune
