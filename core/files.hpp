#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace shardtune {

using Path = std::filesystem::path;

// How many levels any JSON file may nest.
inline constexpr int deepest_json = 64;

// Refuses a file of more than 1 GiB.
std::string read_file(const Path& path);

// Replaces all of the files or none, and leaves alone those that already have their content.
void replace_files(const std::map<Path, std::string>& contents);
void replace_file(const Path& path, std::string content);

// What replace_files() had staged in the folder when it was killed. Nobody may be writing there.
void remove_staged_files(const Path& folder);

// With its parents. Returns it.
Path make_folder(Path folder);

void append_to_file(const Path& path, std::string_view text);

// The folder of templates and study descriptions that is installed with the tool.
Path data_directory();

}  // namespace shardtune
