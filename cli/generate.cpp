#include <memory>

#include "cli/commands.hpp"
#include "cli/table.hpp"
#include "generator/configs.hpp"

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

void add_generate(CLI::App& app) {
  struct Options {
    std::string build_directory;
    bool partial = false;
    bool from_evidence = false;
    bool check = false;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* generate = app.add_subcommand("generate", "Turn results into evidence and headers");
  generate->add_option("-B,--build-dir", options->build_directory, "The configured build tree")->required();
  auto* partial =
      generate->add_flag("--partial", options->partial, "Publish the finished slots, though others are missing");
  auto* from_evidence =
      generate->add_flag("--from-evidence", options->from_evidence, "Ignore results; render the evidence again");
  generate->add_flag("--check", options->check, "Write nothing; fail if a header differs from its evidence")
      ->excludes(partial, from_evidence);
  partial->excludes(from_evidence);
  generate->footer("Example: shardtune generate -B build/tune-host --partial");
  generate->callback([options] {
    const Plan plan = read_plan(options->build_directory);
    if (options->check) {
      for (const std::string& warning : check_configs(plan)) warn(warning);
      print("Every header is what its evidence renders.");
    } else {
      report(options->from_evidence ? render_configs(plan) : regenerate_configs(plan, options->partial));
    }
  });
}

const Registration generate_command(add_generate);

}  // namespace
}  // namespace shardtune::cli
