#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "core/recipe.hpp"

namespace shardtune {

using Seconds = std::chrono::duration<double>;

struct Exit {
  int status = 0;
  int signal = 0;

  [[nodiscard]] bool succeeded() const { return status == 0 && signal == 0; }
  [[nodiscard]] std::string describe() const;
};

// A child process, started without a shell and killed with its owner. Beside its output it has a
// channel for lines of text, on descriptor 3.
class Process {
 public:
  explicit Process(const Command& command);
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

Finished run(const Command& command);

}  // namespace shardtune
