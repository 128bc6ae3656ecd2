#include "cli/console.hpp"

#include <csignal>
#include <cstdio>
#include <exception>

namespace shardtune::cli {

void print(const std::string& line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

void warn(const std::string& line) { std::fprintf(stderr, "shardtune: warning: %s\n", line.c_str()); }

int exit_status_of(const std::function<int()>& work) try {
  // A dead worker or a full quota then shows as an error, with its cause.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return work();
} catch (const std::exception& error) {
  std::fprintf(stderr, "shardtune: error: %s\n", error.what());
  return 1;
}

}  // namespace shardtune::cli
