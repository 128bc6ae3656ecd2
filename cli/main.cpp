#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>

#include "cli/commands.hpp"

namespace shardtune::cli {
namespace {

std::vector<void (*)(CLI::App&)>& registered() {
  static std::vector<void (*)(CLI::App&)> commands;
  return commands;
}

}  // namespace

Registration::Registration(void (*add)(CLI::App&)) { registered().push_back(add); }

void print(const std::string& line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

void warn(const std::string& line) { std::fputs(fmt::format("shardtune: warning: {}\n", line).c_str(), stderr); }

}  // namespace shardtune::cli

int main(int argc, char** argv) try {
  // A dead worker or a full quota then shows as an error, with its cause.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  CLI::App app("Shardtune finds the fastest parameters of C++, HIP and CUDA code and writes them into headers.",
               "shardtune");
  app.set_version_flag("--version", SHARDTUNE_VERSION);
  app.require_subcommand(1);
  app.footer("Exit status: 0 done; 1 the job failed or is incomplete; 2 wrong usage.");
  for (const auto add : shardtune::cli::registered()) add(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "shardtune: error: %s\n", error.what());
  return 1;
}
