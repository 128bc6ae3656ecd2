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
  CLI::App* command = add_command(app, "report", "Show results as an HTML page, and what changed as Markdown",
                                  {"-B build/tune-host", "build/tune-host/results/*-shard-*.json -o public"});
  auto* build =
      add_build_directory(*command, options->build_directory, "The build tree whose results to show")->required(false);
  command->add_option("results", options->results, "Result files or folders of them, instead of a build tree")
      ->type_name("PATH")
      ->excludes(build);
  command
      ->add_option("-o,--output-dir", options->output_directory,
                   "Where to write tuning-report.html and tuning-report.md; else the build tree, or here")
      ->type_name("DIR");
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
    if (!run.gaps.empty())
      warn("the results are incomplete or out of date, as the report lists; first of all, " + run.gaps.front());
    for (const auto& [path, text] : files) print("Wrote " + path.string());
  });
}

const Registration report_command(add_report);

}  // namespace
}  // namespace shardtune::cli
