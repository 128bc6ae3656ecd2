#include <cmath>
#include <memory>

#include "cli/commands.hpp"
#include "cli/table.hpp"
#include "generator/configs.hpp"
#include "generator/import/import.hpp"

namespace shardtune::cli {
namespace {

std::vector<std::string> gain_row(const Finding& finding) {
  const Verdict& verdict = finding.verdict;
  const auto& gain = verdict.gain_over_default;
  const bool noisy = verdict.outcome == Verdict::Outcome::too_noisy;
  return {finding.study->name,
          finding.slot.empty() ? "-" : describe(finding.slot),
          gain ? duration_text(verdict.seconds * *gain) : "-",
          duration_text(verdict.seconds),
          gain ? fmt::format("{:.2f}x", *gain) : "-",
          describe(verdict.winner) + (noisy ? " (too noisy to tell)" : "")};
}

void report(const Regenerated& regenerated) {
  for (const std::string& warning : regenerated.warnings) warn(warning);
  for (const Path& path : regenerated.changed) print("Wrote " + path.string());
  if (regenerated.changed.empty()) print("No config has changed.");
  if (regenerated.findings.empty()) return;
  Table table{{"study", "slot", "default", "tuned", "gain", "winner"}};
  for (const Finding& finding : regenerated.findings) table.push_back(gain_row(finding));
  print("\n" + table_text(table));
}

void report(const importing::Imported& imported) {
  report(Regenerated{.changed = imported.written, .warnings = imported.warnings});
  Table table{{"study", "slots measured", "entries changed"}};
  for (const auto& [study, slots, changed] : imported.studies) {
    table.push_back({study, std::to_string(slots), std::to_string(changed)});
  }
  print("\n" + table_text(table));
}

// The first three have the names that rocPRIM's create_optimization.py gives them.
CLI::Option* add_import_options(CLI::App& generate, importing::Request& request) {
  auto* files = generate.add_option("-b,--benchmark_files", request.files,
                                    "Results of the rocPRIM studies: shard, Google Benchmark or primbench files");
  auto* folder = generate.add_option("-p,--out_basedir", request.folder,
                                     "The folder of the headers; in those that exist, only what was measured changes");
  auto* fallback = generate.add_option("-c,--fallback_configuration", request.fallback_file,
                                       "A fallback_config.json with other type classes than rocPRIM 6.4's");
  auto* overlay = generate.add_flag("--overlay", request.overlay, "Write evidence and overlays, as in configs/");
  const auto add_percent = [&](const char* name, double& fraction, const std::string& text) {
    const auto take = [&fraction, name](double percent) {
      if (std::isnan(percent) || percent < 0 || percent > 100)
        throw CLI::ValidationError(name, "must be from 0 to 100");
      fraction = percent / 100;
    };
    return generate.add_option_function<double>(name, take, text)
        ->type_name("PERCENT")
        ->default_str(fmt::format("{:g}", 100 * fraction));
  };
  auto* min_gain = add_percent("--min-gain", request.margins.min_gain, "What it takes to replace a measured incumbent");
  auto* tile_loss =
      add_percent("--tile-loss", request.margins.tile_loss, "What a block sort may lose for a larger tile");
  files->type_name("FILE");
  folder->type_name("DIR");
  fallback->type_name("FILE");
  for (CLI::Option* option : {folder, fallback, overlay, min_gain, tile_loss}) option->needs(files);
  for (CLI::Option* option : {files, folder, fallback, overlay, min_gain, tile_loss})
    option->group("In place of rocPRIM's create_optimization.py, without a build tree");
  overlay->excludes(fallback);
  return files->needs(folder);
}

void add_generate(CLI::App& app) {
  struct Options {
    std::string build_directory;
    bool from_evidence = false;
    bool check = false;
    importing::Request request;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* generate = add_command(app, "generate", "Turn results into evidence and headers",
                                   {"-B build/tune-host", "-B build/tune-host --check",
                                    "-b results/*.json -p rocprim/include/rocprim/device/detail/config"});
  auto* build = add_build_directory(*generate, options->build_directory, "The built tree whose results to publish")
                    ->required(false);
  auto* partial = generate->add_flag("--partial", options->request.partial,
                                     "Publish the finished slots and complete rows, though others are missing");
  auto* from_evidence =
      generate->add_flag("--from-evidence", options->from_evidence, "Ignore results; render the evidence again");
  auto* check =
      generate->add_flag("--check", options->check, "Write nothing; fail if a header differs from its evidence");
  check->excludes(partial, from_evidence);
  partial->excludes(from_evidence);
  auto* files = add_import_options(*generate, options->request)->excludes(build, from_evidence, check);
  generate->callback([options, build, files] {
    if (!files->empty()) {
      report(importing::import_results(options->request));
      return;
    }
    if (build->empty()) throw CLI::RequiredError("Either --build-dir or --benchmark_files");
    const Plan plan = read_plan(options->build_directory);
    if (options->check) {
      for (const std::string& warning : check_configs(plan)) warn(warning);
      print("Every header is what its evidence renders.");
    } else {
      report(options->from_evidence ? render_configs(plan) : regenerate_configs(plan, options->request.partial));
    }
  });
}

const Registration generate_command(add_generate);

}  // namespace
}  // namespace shardtune::cli
