#pragma once

#include <chrono>
#include <csignal>
#include <exception>
#include <memory>
#include <optional>
#include <string>

#include "core/recipe.hpp"

namespace shardtune {

using Seconds = std::chrono::duration<double>;
using Deadline = std::optional<std::chrono::time_point<std::chrono::steady_clock, Seconds>>;

struct OutOfTime : std::exception {};

struct Exit {
  int status = 0;
  int signal = 0;

  [[nodiscard]] bool succeeded() const { return status == 0 && signal == 0; }
  // As by a scheduler, or for want of memory.
  [[nodiscard]] bool stopped_from_outside() const { return signal == SIGKILL || signal == SIGTERM || signal == SIGINT; }
  [[nodiscard]] std::string describe() const;
};

// How a process's surroundings differ from ours.
struct Surroundings {
  std::vector<std::string> removed;    // inherited variables whose NAME=value starts with one of these
  std::vector<std::string> variables;  // NAME=value; each must also be among the removed
  std::string output_file;             // if given, standard output and error go to files, and there is no channel
  std::string error_file;
  bool low_priority = false;

  [[nodiscard]] bool removes(std::string_view variable) const;
};

// A child process, started without a shell and killed with its owner. Beside its output it has a
// channel for lines of text, on descriptor 3.
class Process {
 public:
  explicit Process(const Command& command, const Surroundings& surroundings = {});
  Process(const Process&) = delete;
  ~Process();

  void send(const std::string& line);

  // Nothing if the process ends or the time runs out first.
  std::optional<std::string> receive(Seconds timeout);

  Exit wait();
  [[nodiscard]] std::optional<Exit> exit() const;

  // What it has printed since the last call, on both streams, up to 1 MiB.
  std::string take_output();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct Finished {
  Exit exit;
  std::string output;
};

// At the deadline it is killed, and OutOfTime is thrown.
Finished run(const Command& command, const Surroundings& surroundings = {}, Deadline deadline = {});

// Turns this process into the command, which keeps the terminal. The surroundings' files are not used.
[[noreturn]] void become(const Command& command, const Surroundings& surroundings);

}  // namespace shardtune
