#include <cstdio>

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
  app.footer(
      "`shardtune SUBCOMMAND --help` has the options, and examples. A project's CMake targets run most of these for "
      "you.\n"
      "Exit status: 0 done; 1 the job failed or is incomplete; 2 wrong usage.");
  for (const auto add : registered()) add(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0 && app.get_subcommands().empty()) {
      if (argc > 1) std::fprintf(stderr, "shardtune: error: '%s' is not a subcommand\n\n", argv[1]);
      std::fputs(app.help().c_str(), stderr);
      return wrong_usage;
    }
    return app.exit(error) == 0 ? 0 : wrong_usage;
  }
  return 0;
}

}  // namespace

Registration::Registration(void (*add)(CLI::App&)) { registered().push_back(add); }

CLI::App* add_command(CLI::App& app, const char* name, const char* summary,
                      std::initializer_list<const char*> examples) {
  std::string footer = examples.size() == 1 ? "Example:" : "Examples:";
  for (const char* arguments : examples) footer.append("\n  shardtune ").append(name).append(" ").append(arguments);
  return app.add_subcommand(name, summary)->footer(footer);
}

CLI::Option* add_build_directory(CLI::App& command, std::string& directory, const char* description) {
  return command.add_option("-B,--build-dir", directory, description)->type_name("DIR")->required();
}

CLI::Validator within(std::int64_t least, std::int64_t most) { return CLI::Range(least, most).description(""); }

}  // namespace shardtune::cli

int main(int argc, char** argv) {
  return shardtune::cli::exit_status_of([&] { return shardtune::cli::run_command_line(argc, argv); });
}
