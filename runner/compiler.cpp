#include "runner/compiler.hpp"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstring>
#include <sstream>

#include "core/digest.hpp"
#include "core/file_lock.hpp"
#include "core/parallel_for.hpp"
#include "core/scratch_directory.hpp"
#include "runner/fingerprint.hpp"
#include "runner/process.hpp"
#include "runner/worker/protocol.hpp"

namespace shardtune {
namespace {

namespace fs = std::filesystem;

// Benchmark i stands on line i + 1 of this imaginary file.
constexpr std::string_view marker = "shardtune-batch";

std::string batch_source(const std::vector<std::string>& benchmarks) {
  std::string source = fmt::format(
      "using shardtune_benchmark = void (*)(benchmark::State&);\n"
      "extern \"C\" SHARDTUNE_EXPORT shardtune_benchmark {0}(int index);\n"
      "shardtune_benchmark {0}(int index) {{\n  switch (index) {{\n#line 1 \"{1}\"\n",
      protocol::entry_point, marker);
  for (std::size_t i = 0; i < benchmarks.size(); ++i)
    source += fmt::format("    case {}: return {};\n", i, benchmarks[i]);
  return source + "    default: return nullptr;\n  }\n}\n";
}

// GCC and Clang write "file:3"; nvcc writes "file(3)" and "line 3 of file".
std::optional<std::size_t> mentioned_line(std::string_view line) {
  const std::size_t at = line.find(marker);
  if (at == std::string_view::npos) return std::nullopt;
  const std::size_t before = line.rfind("line ", at);
  const std::string_view digits =
      line.substr(std::min(line.size(), before == std::string_view::npos ? at + marker.size() + 1 : before + 5));
  std::size_t number = 0;
  return std::from_chars(digits.begin(), digits.end(), number).ec == std::errc() ? std::optional(number) : std::nullopt;
}

// Otherwise a good candidate would be remembered as one that does not compile.
void require_sound_machine(const Finished& finished) {
  const auto says = [&](std::string_view text) { return finished.output.find(text) != std::string::npos; };
  const int signal = finished.exit.signal;
  if (signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP ||
      std::ranges::any_of(std::array{ENOSPC, EDQUOT, ENOMEM, EFBIG, EROFS, EIO},
                          [&](int error) { return says(std::strerror(error)); }) ||
      std::ranges::any_of(std::array{SIGKILL, SIGTERM, SIGXFSZ}, [&](int stop) { return says(::strsignal(stop)); }) ||
      says("out of memory")) {
    fail("the compiler was stopped or ran out of room, with {}:\n{}", finished.exit.describe(),
         finished.output.substr(0, 2000));
  }
}

Diagnostics diagnose(const Finished& finished, std::size_t count) {
  constexpr std::size_t longest_line = 500;
  constexpr std::size_t longest_summary = 1500;
  require_sound_machine(finished);
  Diagnostics diagnostics;
  std::istringstream lines(finished.output);
  for (std::string line; std::getline(lines, line);) {
    if (const auto number = mentioned_line(line); number && *number >= 1 && *number <= count)
      diagnostics.suspects.insert(*number - 1);
    const bool is_error = line.find("error") != std::string::npos && !line.starts_with(' ');
    if (is_error && diagnostics.summary.size() < longest_summary)
      diagnostics.summary += line.substr(0, longest_line) + "\n";
  }
  if (diagnostics.summary.empty())
    diagnostics.summary = finished.exit.describe() + "\n" + finished.output.substr(0, longest_summary);
  diagnostics.summary.erase(diagnostics.summary.find_last_not_of('\n') + 1);
  return diagnostics;
}

// One compilation of the source's headers, and the options with which a batch then picks it up.
struct Precompilation {
  std::string header;
  std::string suffix;
  std::vector<std::string> options;
  std::string only_for;  // -Xarch_host or -Xarch_device
};

std::vector<Precompilation> precompilations(const Toolchain& toolchain) {
  if (toolchain.compiler_id == "GNU") return {{"source.hpp", ".gch", {"-x", "c++-header"}}};
  if (toolchain.compiler_id != "Clang") return {};
  // The cache goes by content, so a header that was merely touched must not spoil it.
  const auto with = [](std::vector<std::string> options) {
    options.insert(options.end(),
                   {"-Qunused-arguments", "-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"});
    return options;
  };
  if (toolchain.on_host()) return {{"source.hpp", ".pch", with({"-x", "c++-header"})}};
  // Clang parses a GPU source twice, and each pass needs a header of its own.
  return {{"host.hpp", ".pch", with({"--cuda-host-only", "-S", "-Xclang", "-emit-pch"}), "-Xarch_host"},
          {"device.hpp", ".pch", with({"--cuda-device-only", "-S", "-Xclang", "-emit-pch"}), "-Xarch_device"}};
}

}  // namespace

Compiler::Compiler(const Plan& plan, const Toolchain& toolchain)
    : plan_(plan),
      toolchain_(toolchain),
      recipe_(read_recipe(toolchain)),
      cache_(toolchain.directory / "cache" / recipe_.key) {
  require_current(plan, recipe_, false);
}

Command Compiler::compile_command(const std::vector<std::string>& extra, const Path& source, const Path& output) const {
  Command command{recipe_.compile.directory, {}};
  const std::vector<std::string>& recorded = recipe_.compile.arguments;
  for (std::size_t i = 0; i < recorded.size(); ++i) {
    if (recorded[i] == "-MT" || recorded[i] == "-MF" || recorded[i] == "-o" || recorded[i] == "-c") {
      ++i;
    } else if (recorded[i] != "-MD") {
      command.arguments.push_back(recorded[i]);
    }
  }
  command.arguments.insert(command.arguments.end(), extra.begin(), extra.end());
  command.arguments.insert(command.arguments.end(), {"-c", source.string(), "-o", output.string()});
  return command;
}

Command Compiler::link_command(const Path& object, const Path& module) const {
  constexpr std::string_view depfile_option = "--dependency-file=";
  Command command = recipe_.link;
  const std::string probe_object = value_of(recipe_.compile, "-o");
  const std::string probe_module = value_of(recipe_.link, "-o");
  for (std::string& argument : command.arguments) {
    if (argument == probe_object) {
      argument = object.string();
    } else if (argument == probe_module) {
      argument = module.string();
    } else if (const std::size_t at = argument.find(depfile_option); at != std::string::npos) {
      argument = argument.substr(0, at + depfile_option.size()) + module.string() + ".d";
    }
  }
  return command;
}

// Unlike a module, a precompiled header depends on where its headers lie.
Path Compiler::headers_directory() const {
  std::string identity = recipe_.key;
  for (const auto& [file, content] : recipe_.inputs) {
    if (Path(file).parent_path() != toolchain_.directory) identity += file;
  }
  return toolchain_.directory.parent_path() / ".headers" / digest(identity);
}

void Compiler::precompile() {
  const std::scoped_lock once(precompiling_);
  if (!batch_options_.empty()) return;
  const Path folder = headers_directory();
  fs::create_directories(folder);
  fs::create_directories(cache_);
  const FileLock lock(folder / "lock");
  const Path probe = Path(recipe_.compile.directory) / value_of(recipe_.compile, "-c");
  const std::vector<Precompilation> passes = precompilations(toolchain_);
  parallel_for(passes.size(), passes.size(), [&](std::size_t i) {
    const Path header = folder / passes[i].header;
    const Path compiled = header.string() + passes[i].suffix;
    if (fs::exists(compiled)) return;
    replace_file(header, read_file(probe));
    const ScratchDirectory scratch(cache_);
    const Finished finished = run(compile_command(passes[i].options, header, scratch / "header"));
    if (!finished.exit.succeeded()) fail("cannot precompile {}:\n{}", header.string(), diagnose(finished, 0).summary);
    require_current(plan_, recipe_, true);
    fs::rename(scratch / "header", compiled);
  });
  std::vector<std::string> options;
  for (const Precompilation& pass : passes) {
    if (!pass.only_for.empty()) options.push_back(pass.only_for);
    options.push_back("-include" + (folder / pass.header).string());
  }
  if (options.empty()) options = {"-include", probe.string()};
  if (toolchain_.compiler_id == "Clang") options.emplace_back("-ferror-limit=0");
  batch_options_ = std::move(options);
}

std::optional<Diagnostics> Compiler::build(const std::vector<std::string>& benchmarks, const Path& module) {
  precompile();
  const ScratchDirectory scratch(cache_);
  append_to_file(scratch / "batch.cpp", batch_source(benchmarks));
  Finished finished = run(compile_command(batch_options_, scratch / "batch.cpp", scratch / "batch.o"));
  if (finished.exit.succeeded()) finished = run(link_command(scratch / "batch.o", scratch / "batch.so"));
  require_current(plan_, recipe_, true);
  if (!finished.exit.succeeded()) return diagnose(finished, benchmarks.size());
  fs::rename(scratch / "batch.so", module);
  return std::nullopt;
}

}  // namespace shardtune
