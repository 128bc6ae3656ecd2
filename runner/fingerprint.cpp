#include "runner/fingerprint.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "core/digest.hpp"
#include "core/evidence.hpp"
#include "core/json.hpp"
#include "runner/depfile.hpp"
#include "runner/process.hpp"
#include "runner/program_inputs.hpp"

namespace shardtune {
namespace {

namespace fs = std::filesystem;

Command read_command(const Path& path) {
  Command command;
  std::istringstream fields(read_file(path));
  std::getline(fields, command.directory, '\0');
  for (std::string argument; std::getline(fields, argument, '\0');) command.arguments.push_back(argument);
  return command;
}

std::string full_path(const Command& command, const std::string& path) {
  return (Path(command.directory) / path).string();
}

std::string without(std::string text, const Path& directory) {
  for (std::size_t at = 0; (at = text.find(directory.string(), at)) != std::string::npos;)
    text.erase(at, directory.string().size());
  return text;
}

bool is_library(const std::string& argument) {
  const std::string name = Path(argument).filename().string();
  return !argument.starts_with('-') &&
         (name.ends_with(".a") || name.ends_with(".o") || name.find(".so") != std::string::npos);
}

// The options that shape the code. Search paths are left out: what was found there is hashed instead.
std::vector<std::string> flags_of(const Plan& plan, const Command& command) {
  static const std::set<std::string_view> with_path{"-o", "-c", "-MT", "-MF", "-isystem", "--options-file"};
  std::vector<std::string> flags;
  for (std::size_t i = 1; i < command.arguments.size(); ++i) {
    const std::string& argument = command.arguments[i];
    if (with_path.contains(argument)) {
      ++i;
    } else if (!is_library(argument) && !argument.starts_with("-I") && !argument.starts_with("-L") &&
               !argument.starts_with("-Wl,-rpath") && argument.find("--dependency-file") == std::string::npos) {
      flags.push_back(without(without(argument, plan.binary_directory), plan.source_directory));
    }
  }
  return flags;
}

Recipe make_recipe(const Plan& plan, const Toolchain& toolchain) {
  Recipe recipe{read_command(toolchain.directory / "compile.args"), read_command(toolchain.directory / "link.args")};
  const std::string& compiler = recipe.compile.arguments.at(0);
  const std::string probe = full_path(recipe.compile, value_of(recipe.compile, "-c"));

  std::vector<std::string> files{compiler};
  for (const std::string& header : parse_depfile(read_file(toolchain.directory / "compile.args.d"))) {
    files.push_back(full_path(recipe.compile, header));
  }
  for (const std::string& argument : recipe.link.arguments) {
    const bool ours = argument == value_of(recipe.link, "-o") || argument == value_of(recipe.compile, "-o") ||
                      argument.find("libshardtune_runtime") != std::string::npos;
    if (is_library(argument) && !ours) files.push_back(full_path(recipe.link, argument));
  }
  std::multiset<std::string> contents;
  for (const std::string& file : files) {
    // The probe holds nothing but the source's full path.
    if (recipe.inputs.emplace(file, file_digest(file)).second && Path(file).filename() != Path(probe).filename()) {
      contents.insert(recipe.inputs[file]);
    }
  }
  const std::string version = run({"", {compiler, "--version"}}).output;
  recipe.key = digest(json_text({version.substr(0, version.find("InstalledDir")), flags_of(plan, recipe.compile),
                                 flags_of(plan, recipe.link), contents}));
  return recipe;
}

// It has no commands, as nothing is compiled.
Recipe make_program_recipe(const Plan& plan, const Study& study, const Program& program, const Toolchain& toolchain) {
  Recipe recipe;
  std::multiset<std::string> contents;
  for (const std::string& file : program_inputs(study, program, toolchain.limits)) {
    contents.insert(Path(file).filename().string() + (recipe.inputs[file] = file_digest(file)));
  }
  const std::string launch =
      json_text({program.command, program.environment, program.cleared, program.expected, program.check,
                 program.times_file, study.output.format, study.output.kernel, study.output.file});
  recipe.key = digest(json_text({without(without(launch, plan.binary_directory), plan.source_directory), contents}));
  return recipe;
}

}  // namespace

void write_recipes(const Plan& plan, const Path& stamp) {
  std::set<std::string> inputs;
  for (const auto& [study, toolchain] : plan.studies) {
    if (!toolchain) continue;
    const Recipe recipe =
        study.program ? make_program_recipe(plan, study, *study.program, *toolchain) : make_recipe(plan, *toolchain);
    write_recipe(*toolchain, recipe);
    for (const auto& [file, content] : recipe.inputs) inputs.insert(file);
    // An entry that someone else has tuned is a new incumbent to compile.
    if (const Path evidence = evidence_path(plan.configs_directory, study); fs::exists(evidence))
      inputs.insert(evidence.string());
  }
  replace_file(stamp.string() + ".d", depfile_text(stamp.string(), inputs));
}

void require_unchanged(const Recipe& recipe, const std::string& file) {
  const auto known = recipe.inputs.find(file);
  if (known != recipe.inputs.end() && file_digest(file) != known->second) {
    fail("{} has changed or gone since the last build; run cmake --build first", file);
  }
}

void require_current(const Plan& plan, const Recipe& recipe, bool everything) {
  for (const auto& [file, content] : recipe.inputs) {
    const bool own = file.starts_with((plan.source_directory / "").string()) ||
                     file.starts_with((plan.binary_directory / "").string());
    if (own || everything) require_unchanged(recipe, file);
  }
}

}  // namespace shardtune
