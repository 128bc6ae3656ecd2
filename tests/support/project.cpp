#include "tests/support/project.hpp"

#include <sstream>

namespace shardtune::test {
namespace {

Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

std::string squeezed(const std::string& text) {
  std::istringstream words(text);
  std::string joined;
  for (std::string word; words >> word;) joined += word + " ";
  return joined;
}

Finished tool(const Arguments& arguments) { return run({"", Arguments{TEST_PREFIX "/bin/shardtune"} + arguments}); }

Finished compile_and_run(const std::string& source, const Arguments& options) {
  const ScratchDirectory scratch;
  replace_file(scratch / "main.cpp", source);
  const Finished compiled =
      run({scratch.path(),
           Arguments{TEST_CXX, "-std=c++17", "-Wall", "-Wextra", "-Werror", "main.cpp", "-o", "main"} + options});
  return compiled.exit.succeeded() ? run({scratch.path(), {scratch / "main"}}) : compiled;
}

Project::Project(const std::string& cmake_code, std::string generator)
    : root_(scratch_ / "my project"), generator_(std::move(generator)) {
  declare(cmake_code);
}

void Project::declare(const std::string& cmake_code) const {
  write("CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.25)\nproject(User CXX)\nfind_package(Shardtune REQUIRED)\n" + cmake_code +
            "\n");
}

void Project::write(const Path& file, const std::string& content) const { replace_file(path(file), content); }

std::string Project::read(const Path& file) const { return read_file(path(file)); }

Command Project::command(const Arguments& arguments) const {
  return {root_, Arguments{"env", "SHARDTUNE_LOCK_DIR=" + scratch_.path().string()} + arguments};
}

Finished Project::configure(const Arguments& options) const {
  return run(command(Arguments{TEST_CMAKE, "-B", "build", "-G", generator_, "-DCMAKE_BUILD_TYPE=Release",
                               "-DCMAKE_PREFIX_PATH=" TEST_PREFIX} +
                     options));
}

Finished Project::build(const std::string& target) const {
  return run(command({TEST_CMAKE, "--build", "build", "--target", target}));
}

Finished Project::ctest(const Arguments& options) const {
  return run(command(Arguments{TEST_CTEST, "--test-dir", "build", "-V"} + options));
}

Finished Project::tune(const Arguments& options) const {
  Finished all = configure(options);
  const auto then = [&](const auto& step) {
    if (!all.exit.succeeded()) return;
    const Finished next = step();
    all = {next.exit, all.output + next.output};
  };
  then([&] { return build(); });
  then([&] { return ctest(); });
  then([&] { return build("regenerate-configs"); });
  return all;
}

Json Project::entries(const std::string& study) const {
  return parse_json_file(path("configs/" + study + ".json")).at("targets").at(0).at("entries");
}

Json Project::results(int shard) const {
  return parse_json_file(path(fmt::format("build/results/host-shard-{}.json", shard)));
}

}  // namespace shardtune::test
