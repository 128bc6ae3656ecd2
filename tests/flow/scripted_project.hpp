#pragma once

#include <set>
#include <sstream>

#include "tests/support/project.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::test {

// Three slots whose best tile is BEST * sizeof(T), from times.hpp. Each sample is logged in calls.txt.
// While the file `die` exists, the candidate with tile 3 kills its supervisor.
class ScriptedProject : public Project {
 public:
  explicit ScriptedProject(const std::string& generator = "Ninja") : Project("", generator) {
    declare_tiles("1 2 3 4 8");
    write("times.hpp", "#define BEST 1\n");
    write("kernel.hpp", scripted_benchmark(R"(#include <signal.h>
#include <unistd.h>
#include "times.hpp"
template <class T, int tile> void run(benchmark::State& state) {
  if (tile == 3 && access(FOLDER "/die", F_OK) == 0) { kill(getppid(), SIGKILL); pause(); }
  std::FILE* calls = std::fopen(FOLDER "/calls.txt", "a");
  std::fprintf(calls, "%zu:%d\n", sizeof(T), tile);
  std::fclose(calls);
  report(state, 1 + 4 * std::abs(tile - BEST * static_cast<int>(sizeof(T))));
})"));
  }

  void declare_tiles(const std::string& tiles) const {
    declare(
        "shardtune_add_study(demo SOURCE kernel.hpp BENCHMARK \"run<@T@, @tile@>\" SELECT T TYPES char short float "
        "PARAMETER tile " +
        tiles + " COMPILE_DEFINITIONS \"FOLDER=\\\"${CMAKE_SOURCE_DIR}\\\"\")");
  }

  // "<size of T>:<tile>" of what has run since the last call.
  [[nodiscard]] std::multiset<std::string> take_calls() const {
    std::multiset<std::string> calls;
    std::istringstream lines(std::filesystem::exists(path("calls.txt")) ? read("calls.txt") : "");
    for (std::string line; std::getline(lines, line);) calls.insert(line);
    std::filesystem::remove(path("calls.txt"));
    return calls;
  }

  // For char, float and short.
  [[nodiscard]] std::vector<int> winners() const {
    std::vector<int> tiles;
    for (const Json& entry : entries("demo")) tiles.push_back(entry.at("winner").at("tile"));
    return tiles;
  }

  [[nodiscard]] std::string configs() const { return read("configs/demo.json") + read("configs/demo.hpp"); }

  template <class Edit>
  void edit_json(const Path& file, Edit edit) const {
    Json json = parse_json_file(path(file));
    edit(json);
    write(file, json_text(json, 2) + "\n");
  }
};

}  // namespace shardtune::test
