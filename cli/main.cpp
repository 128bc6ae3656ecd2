#include "cli/commands.hpp"

namespace shardtune::cli {
namespace {

std::vector<void (*)(CLI::App&)>& registered() {
  static std::vector<void (*)(CLI::App&)> commands;
  return commands;
}

int run_command_line(int argc, char** argv) {
  CLI::App app("Shardtune finds the fastest parameters of C++, HIP and CUDA code and writes them into headers.",
               "shardtune");
  app.set_version_flag("--version", SHARDTUNE_VERSION);
  app.require_subcommand(1);
  app.footer("Exit status: 0 done; 1 the job failed or is incomplete; 2 wrong usage.");
  for (const auto add : registered()) add(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : wrong_usage;
  }
  return 0;
}

}  // namespace

Registration::Registration(void (*add)(CLI::App&)) { registered().push_back(add); }

}  // namespace shardtune::cli

int main(int argc, char** argv) {
  return shardtune::cli::exit_status_of([&] { return shardtune::cli::run_command_line(argc, argv); });
}
