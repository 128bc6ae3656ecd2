#include "generator/explain.hpp"

#include <fmt/ranges.h>

#include <array>
#include <memory>

#include "cli/commands.hpp"
#include "cli/table.hpp"

namespace shardtune::cli {
namespace {

std::string decision_text(const Verdict& verdict) {
  if (verdict.outcome == Verdict::Outcome::kept) return "nothing beat it";
  if (verdict.outcome == Verdict::Outcome::too_noisy) return "too noisy to tell whether anything beats it";
  const std::string incumbent = verdict.incumbent.empty() ? "the library's default" : describe(verdict.incumbent);
  return verdict.gain ? fmt::format("{:.2f}x the incumbent, {}", *verdict.gain, incumbent)
                      : fmt::format("the incumbent, {}, failed, was ruled out or was not measured", incumbent);
}

// In a first tuning the incumbent is the default, and the two gains are one.
std::string gains_text(const Verdict& verdict) {
  const bool said = verdict.outcome == Verdict::Outcome::replaced && verdict.gain == verdict.gain_over_default;
  if (said || !verdict.gain_over_default) return decision_text(verdict);
  return fmt::format("{}; {:.2f}x the default", decision_text(verdict), *verdict.gain_over_default);
}

std::string sources_text(const Explanation& told, const Sources& sources) {
  if (!told.changed_sources.empty()) return fmt::format("changed since: {}", fmt::join(told.changed_sources, ", "));
  return sources.files.empty() ? "not recorded" : "unchanged";
}

std::string explanation_text(const Explanation& told) {
  constexpr std::array origins{"measured", "borrowed", "default"};
  Table facts{{"  origin", fmt::format("{}: {}", origins.at(static_cast<std::size_t>(told.origin)), told.reason)},
              {"  values", told.values.empty() ? "the library's own" : describe(told.values)}};
  const auto add = [&](const std::string& name, const std::string& text) {
    if (!text.empty()) facts.push_back({"  " + name, text});
  };
  add("config", told.config);
  if (!told.verdict) return told.asked + "\n" + table_text(facts);

  const Verdict& verdict = *told.verdict;
  if (!told.macro.empty()) add("needs", "-D" + told.macro);
  add("entry", told.evidence_file.string() + (told.slot.empty() ? "" : ", " + describe(told.slot)));
  add("time", fmt::format("{}, noise {:.1f}%", duration_text(verdict.seconds), 100 * verdict.noise));
  add("gain", gains_text(verdict));
  add("tried", fmt::format("{} candidates, of which {} failed", verdict.candidates, verdict.failures));
  add("output", verdict.checked ? "matched the reference" : "not checked");
  add("compiler", verdict.compiler);
  add("sources", sources_text(told, verdict.sources));
  return told.asked + "\n" + table_text(facts);
}

void add_explain(CLI::App& app) {
  struct Options {
    std::string build_directory;
    Question question;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* command = add_command(app, "explain", "Say which entry applies to a type on a target, and on what evidence",
                                  {"-B build/tune-host transpose float",
                                   "-B build/release device_scan value_type=my_pair:12 --target 'gfx90a MI250'"});
  add_build_directory(*command, options->build_directory, "A configured build tree");
  command->add_option("study", options->question.study, "The study's name")->required();
  command->add_option("selectors", options->question.selectors,
                      "Types or constants, as [NAME=]VALUE; a type of your own is TYPE:BYTES[:floating]. Default: all");
  command->add_option("-t,--target", options->question.target,
                      "An architecture, words of a model's name, or both. Default: every tuned target");
  command->callback([options] {
    std::vector<std::string> texts;
    for (const Explanation& told : explain(read_plan(options->build_directory), options->question))
      texts.push_back(explanation_text(told));
    print(fmt::to_string(fmt::join(texts, "\n\n")));
  });
}

const Registration explain_command(add_explain);

}  // namespace
}  // namespace shardtune::cli
