#include "core/sources.hpp"

#include <algorithm>
#include <set>

#include "core/digest.hpp"
#include "core/json.hpp"
#include "core/recipe.hpp"

namespace shardtune {
namespace {

// The file's path within the folder, or an empty one if it lies elsewhere.
Path path_within(const Path& folder, const Path& file) {
  const Path relative = file.lexically_relative(folder.lexically_normal());
  return relative.empty() || *relative.begin() == ".." ? Path() : relative;
}

std::vector<Path> include_folders(const Command& compile) {
  std::vector<Path> folders;
  for (std::size_t i = 1; i < compile.arguments.size(); ++i) {
    const std::string& argument = compile.arguments[i];
    if (compile.arguments[i - 1] == "-isystem") folders.push_back(Path(compile.directory) / argument);
    for (const std::string_view option : {"-I", "-isystem="}) {
      if (argument.starts_with(option)) folders.push_back(Path(compile.directory) / argument.substr(option.size()));
    }
  }
  return folders;
}

// What a build tree or a hidden folder holds was made or fetched, and another checkout need not have it.
bool is_checked_in(const Plan& plan, const Path& file) {
  const Path relative = path_within(plan.source_directory, file);
  const bool built = !path_within(plan.binary_directory, file).empty() &&
                     path_within(plan.binary_directory, plan.source_directory).empty();
  return !relative.empty() && !built &&
         std::ranges::none_of(relative, [](const Path& part) { return part.string().starts_with('.'); });
}

// Shardtune's own files are not the code that is tuned, and a header of winners changes by being tuned.
bool is_tuning_machinery(const Plan& plan, const Path& file) {
  return file.string().find("/include/shardtune/") != std::string::npos ||
         !path_within(studies_directory(plan.binary_directory), file).empty() ||
         std::ranges::any_of(plan.studies, [&](const PlannedStudy& planned) {
           return file == (plan.configs_directory / planned.study.output.file).lexically_normal();
         });
}

}  // namespace

void to_json(Json& json, const Sources& sources) {
  json = {{"files", sources.files}, {"libraries", sources.libraries}};
}

void from_json(const Json& json, Sources& sources) {
  json.at("files").get_to(sources.files);
  json.at("libraries").get_to(sources.libraries);
  for (const auto& [file, content] : sources.files) {
    if (Path(file).is_absolute() || path_within(".", Path(file).lexically_normal()).empty())
      fail("the source {} lies outside the project", json_text(file));
  }
}

Sources sources_of(const Plan& plan, const Recipe& recipe) {
  const std::vector<Path> folders = include_folders(recipe.compile);
  Sources sources;
  std::set<std::string> libraries;
  for (const auto& [input, content] : recipe.inputs) {
    const Path file = Path(input).lexically_normal();
    if (is_tuning_machinery(plan, file)) continue;
    if (is_checked_in(plan, file)) {
      sources.files[path_within(plan.source_directory, file).generic_string()] = content;
    } else if (std::ranges::any_of(folders, [&](const Path& folder) { return !path_within(folder, file).empty(); })) {
      libraries.insert(content);
    }
  }
  if (!libraries.empty()) sources.libraries = digest(json_text(libraries));
  return sources;
}

}  // namespace shardtune
