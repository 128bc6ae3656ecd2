#include "runner/compiler.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "core/digest.hpp"
#include "core/file_lock.hpp"
#include "core/parallel_for.hpp"
#include "core/scratch_directory.hpp"
#include "runner/fingerprint.hpp"
#include "runner/kernel_bodies.hpp"
#include "runner/process.hpp"
#include "runner/worker/protocol.hpp"

namespace shardtune {
namespace {

namespace fs = std::filesystem;

std::string batch_source(const std::vector<std::string>& benchmarks) {
  std::string source = fmt::format(
      "using shardtune_benchmark = void (*)(benchmark::State&);\n"
      "extern \"C\" SHARDTUNE_EXPORT shardtune_benchmark {0}(int index);\n"
      "shardtune_benchmark {0}(int index) {{\n  switch (index) {{\n#line 1 \"{1}\"\n",
      protocol::entry_point, batch_file_name);
  for (std::size_t i = 0; i < benchmarks.size(); ++i)
    source += fmt::format("    case {}: return {};\n", i, benchmarks[i]);
  return source + "    default: return nullptr;\n  }\n}\n";
}

// What <shardtune/workloads.hpp> is told.
std::string workloads_source(const Study& study, const Recipe& recipe) {
  const auto is_asked = [](const auto& input) { return input.first.ends_with("/shardtune/workloads.hpp"); };
  if (study.workloads.empty() || std::ranges::none_of(recipe.inputs, is_asked)) return "";
  std::string source =
      "template <class Predicate> struct shardtune::detail::known_workloads<Predicate, void> {\n"
      "  static constexpr bool none(Predicate holds) { return true";
  for (const Workload& workload : study.workloads)
    source += fmt::format(" && !holds(workload{{{{{}}}}})", fmt::join(workload.arguments, ", "));
  return source + "; }\n};\n";
}

// Compilers allocate millions of small blocks. A heap that grows in large steps saves them about 4% of their time.
// A worker that times a GPU needs a core at once, so they also yield to it.
Finished run_compiler(const Command& command, const Toolchain& toolchain, Deadline deadline = {}) {
  Surroundings surroundings{.low_priority = !toolchain.on_host()};
  if (std::getenv("GLIBC_TUNABLES") == nullptr) {
    surroundings.variables = {
        "GLIBC_TUNABLES=glibc.malloc.top_pad=0x4000000:glibc.malloc.mmap_threshold=0x2000000:"
        "glibc.malloc.tcache_count=65535"};
  }
  return run(command, surroundings, deadline);
}

constexpr std::string_view host_pass = "-Xarch_host";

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
  return {{"host.hpp", ".pch", with({"--cuda-host-only", "-S", "-Xclang", "-emit-pch"}), std::string(host_pass)},
          {"device.hpp", ".pch", with({"--cuda-device-only", "-S", "-Xclang", "-emit-pch"}), "-Xarch_device"}};
}

}  // namespace

Compiler::Compiler(const Plan& plan, const Study& study, const Toolchain& toolchain, Sizes sizes)
    : plan_(plan),
      toolchain_(toolchain),
      recipe_(read_recipe(toolchain)),
      workloads_(sizes == Sizes::declared ? workloads_source(study, recipe_) : ""),
      cache_(toolchain.directory / "cache" / (workloads_.empty() ? recipe_.key : digest(recipe_.key + workloads_))) {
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

// False where the compiler does not take the result, as when an option has it include a file a second time.
bool Compiler::precompile_without_kernels(std::vector<std::string> options, const Path& header,
                                          const Path& output) const {
  const auto preprocess = [&](std::vector<std::string> form) {
    form.insert(form.end(), {"--cuda-host-only", "-E", "-Qunused-arguments", "-w"});
    return run_compiler(compile_command(form, header, output), toolchain_).exit.succeeded();
  };
  if (!preprocess({})) return false;
  const std::string code = without_kernel_bodies(read_file(output));
  // A batch may use the macros, and their include guards keep the compiler's own headers from being read again.
  if (!preprocess({"-dM"})) return false;
  replace_file(header, code + read_file(output));
  options.insert(options.end(), {"-nogpuinc", "-w"});
  return run_compiler(compile_command(options, header, output), toolchain_).exit.succeeded();
}

void Compiler::precompile() {
  const std::scoped_lock once(precompiling_);
  if (!batch_options_.empty()) return;
  const Path folder = make_folder(headers_directory());
  make_folder(cache_);
  const FileLock lock(folder / "lock");
  const Path probe = Path(recipe_.compile.directory) / value_of(recipe_.compile, "-c");
  const std::vector<Precompilation> passes = precompilations(toolchain_);
  parallel_for(passes.size(), passes.size(), [&](std::size_t i) {
    const Path header = folder / passes[i].header;
    const Path compiled = header.string() + passes[i].suffix;
    if (fs::exists(compiled)) return;
    replace_file(header, read_file(probe));
    const ScratchDirectory scratch(cache_);
    if (passes[i].only_for != host_pass || !precompile_without_kernels(passes[i].options, header, scratch / "header")) {
      replace_file(header, read_file(probe));
      const Finished finished =
          run_compiler(compile_command(passes[i].options, header, scratch / "header"), toolchain_);
      if (!finished.exit.succeeded())
        fail("cannot precompile {}:\n{}", header.string(), diagnose(finished, {}).summary);
    }
    require_current(plan_, recipe_, true);
    fs::rename(scratch / "header", compiled);
  });
  std::vector<std::string> options;
  for (const Precompilation& pass : passes) {
    if (!pass.only_for.empty()) options.push_back(pass.only_for);
    options.push_back("-include" + (folder / pass.header).string());
    // It would find much unused without the kernels' bodies. The device pass sees the same code whole, and warns.
    if (pass.only_for == host_pass) options.insert(options.end(), {pass.only_for, "-w"});
  }
  if (options.empty()) options = {"-include", probe.string()};
  if (toolchain_.compiler_id == "Clang") options.emplace_back("-ferror-limit=0");
  batch_options_ = std::move(options);
}

std::optional<Diagnostics> Compiler::build(const std::vector<std::string>& benchmarks, const Path& module,
                                           Deadline deadline) {
  precompile();
  const ScratchDirectory scratch(cache_);
  append_to_file(scratch / "batch.cpp", workloads_ + batch_source(benchmarks));
  Finished finished =
      run_compiler(compile_command(batch_options_, scratch / "batch.cpp", scratch / "batch.o"), toolchain_, deadline);
  if (finished.exit.succeeded())
    finished = run_compiler(link_command(scratch / "batch.o", scratch / "batch.so"), toolchain_);
  require_current(plan_, recipe_, true);
  if (!finished.exit.succeeded()) return diagnose(finished, benchmarks);
  fs::rename(scratch / "batch.so", module);
  return std::nullopt;
}

}  // namespace shardtune
