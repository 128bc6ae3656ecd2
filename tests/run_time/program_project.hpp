#pragma once

#include <algorithm>
#include <sstream>

#include "tests/support/project.hpp"

namespace shardtune::test {

// A project with a shell script as its program. The script reports its time with `report MILLISECONDS`, so that
// no test depends on a clock, and finds the project's folder in $here.
class ProgramProject : public Project {
 public:
  ProgramProject(const std::string& cmake_code, const std::string& script) : Project(cmake_code) {
    write_program(script);
  }

  void write_program(const std::string& script) const {
    write("program", R"(#!/bin/sh
here=${0%/*}
report() { echo "{\"benchmarks\": [{\"name\": \"run\", \"real_time\": $1, \"time_unit\": \"ms\", \"ratio\": NaN}]}"; }
echo "$PWD" >>"$here/launches.txt"
)" + script + "\n");
    std::filesystem::permissions(path("program"), std::filesystem::perms::owner_all);
  }

  // The working folder of each launch since the last call.
  [[nodiscard]] std::vector<std::string> take_launches() const {
    std::vector<std::string> folders = lines_of("launches.txt");
    std::filesystem::remove(path("launches.txt"));
    return folders;
  }

  [[nodiscard]] std::vector<std::string> lines_of(const Path& file) const {
    std::vector<std::string> lines;
    std::istringstream text(std::filesystem::exists(path(file)) ? read(file) : "");
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    return lines;
  }

  // A file in the folder of this machine's target, which is the only one.
  [[nodiscard]] Path shipped(const Path& file) const {
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(path("configs"))) {
      if (entry.is_directory()) return entry.path() / file;
    }
    return file;
  }

  // By the value of the parameter `how`.
  [[nodiscard]] std::map<std::string, std::string> failures() const {
    std::map<std::string, std::string> found;
    const Json all = results();
    for (const Json& row : all.at("benchmarks")) {
      if (!row.contains("cause")) continue;
      found[row.at("parameters").at("how")] =
          row.at("cause").get<std::string>() + ": " + row.at("error_message").get<std::string>();
    }
    return found;
  }
};

}  // namespace shardtune::test
