#pragma once

#include <csignal>
#include <thread>

#include "tests/flow/scripted_project.hpp"

namespace shardtune::test {

// Gives up only after a time that no sound run needs.
template <class Condition>
bool eventually(Condition condition) {
  for (int tries = 0; tries < 2400; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return false;
}

// A ScriptedProject whose slots can be stopped in the middle of a measurement. Shards 0, 1 and 2 of three are
// those of the types of size 1, 2 and 4.
class HeldProject : public ScriptedProject {
 public:
  HeldProject() {
    write("times.hpp", R"(#include <string>
inline int best(int size, int tile) {
  const std::string hold = FOLDER "/hold-" + std::to_string(size);
  while (tile == 1 && access(hold.c_str(), F_OK) == 0) {
    std::fclose(std::fopen((hold + "-reached").c_str(), "w"));
    usleep(20000);
  }
  return 1;
}
#define BEST best(sizeof(T), tile)
)");
  }

  void hold(int size) const { write(fmt::format("hold-{}", size), ""); }
  void release(int size) const { std::filesystem::remove(path(fmt::format("hold-{}", size))); }

  [[nodiscard]] bool reaches_hold(int size) const {
    return eventually([&] { return std::filesystem::exists(path(fmt::format("hold-{}-reached", size))); });
  }

  // The sizes of the types that have been measured since the last call.
  [[nodiscard]] std::set<int> take_sizes() const {
    std::set<int> sizes;
    for (const std::string& call : take_calls()) sizes.insert(std::stoi(call));
    return sizes;
  }

  [[nodiscard]] Finished status() const { return tool({"status", "-B", path("build")}); }
};

// A command in a session of its own, so that a signal can reach all that it has started and nothing else.
class Job {
 public:
  Job(const Project& project, Arguments arguments) : process_(in_session(project, std::move(arguments))) {
    session_ = process_.receive(Seconds(120)).value();
  }
  Job(const Job&) = delete;
  ~Job() { signal_all(SIGKILL); }

  void signal_all(int signal) const {
    ::kill(-std::stoi(session_), signal);
    run({"", {"pkill", fmt::format("-{}", signal), "--session", session_}});
  }

  // As the kernel does when memory runs out. Workers and compilers get no signal.
  void signal_tool(int signal) const {
    run({"", {"pkill", fmt::format("-{}", signal), "--session", session_, "--exact", "shardtune"}});
  }

  Finished wait() {
    const Exit exit = process_.wait();
    return {exit, process_.take_output()};
  }

  [[nodiscard]] bool leaves_no_worker() const {
    return eventually([&] {
      return run({"", {"pgrep", "--session", session_, "--runstates", "D,R,S", "shardtune-work"}}).output.empty();
    });
  }

 private:
  static Command in_session(const Project& project, Arguments arguments) {
    arguments.insert(arguments.begin(), {"setsid", "sh", "-c", R"(echo $$ >&3; exec "$@")", "sh"});
    return project.command(arguments);
  }

  Process process_;
  std::string session_;
};

}  // namespace shardtune::test
