#include <memory>

#include "cli/commands.hpp"
#include "runner/shard.hpp"

namespace shardtune::cli {
namespace {

void add_target(CLI::App& app) {
  struct Options {
    std::string build_directory;
    std::string header;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* target = add_command(app, "target", "Print the macros that pick this machine's entries in a header",
                                 {"-B build/tune-host", "-B build/tune-host --header this_target.hpp"});
  add_build_directory(*target, options->build_directory, "The built tree");
  target->add_option("--header", options->header, "Write them to this file instead, as definitions")->type_name("FILE");
  target->callback([options] {
    std::string definitions;
    for (const Target& present : present_targets(read_plan(options->build_directory))) {
      definitions += fmt::format("#define {}\n", present.macro());
      if (options->header.empty()) print(present.macro());
    }
    if (!options->header.empty()) replace_file(std::filesystem::absolute(options->header), definitions);
  });
}

const Registration target_command(add_target);

}  // namespace
}  // namespace shardtune::cli
