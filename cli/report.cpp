#include <memory>

#include "cli/commands.hpp"
#include "generator/report/page.hpp"
#include "generator/report/summary.hpp"

namespace shardtune::cli {
namespace {

void add_report(CLI::App& app) {
  struct Options {
    std::string build_directory;
    std::vector<std::string> results;
    std::string output_directory;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* command = app.add_subcommand("report", "Show results as an HTML page, and what changed as Markdown");
  auto* build = command->add_option("-B,--build-dir", options->build_directory, "The build tree whose results to show");
  command->add_option("results", options->results, "Result files or folders of them, instead of a build tree")
      ->excludes(build);
  command->add_option("-o,--output-dir", options->output_directory,
                      "Where to write tuning-report.html and tuning-report.md; else the build tree, or here");
  command->footer(
      "Examples:\n"
      "  shardtune report -B build/tune-host\n"
      "  shardtune report results/gfx90a-shard-*.json -o public");
  command->callback([options] {
    if (options->build_directory.empty() && options->results.empty())
      throw CLI::RequiredError("--build-dir or a result file");
    const TuningRun run = options->results.empty()
                              ? read_run(read_plan(options->build_directory))
                              : read_run(std::vector<Path>(options->results.begin(), options->results.end()));
    const Path folder = options->output_directory.empty() ? options->build_directory : options->output_directory;
    const std::map<Path, std::string> files{
        {std::filesystem::absolute(folder / "tuning-report.html"), report_page(run)},
        {std::filesystem::absolute(folder / "tuning-report.md"), report_summary(run)}};
    replace_files(files);
    if (!run.gaps.empty()) warn("the results are incomplete, as the report lists; first of all, " + run.gaps.front());
    for (const auto& [path, text] : files) print("Wrote " + path.string());
  });
}

const Registration report_command(add_report);

}  // namespace
}  // namespace shardtune::cli
