// The self-contained header, judged by the compiler.
#include "generator/render.hpp"
#include "generator/template_data.hpp"
#include "tests/support/project.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

const Target first_cpu{"x86_64", "First CPU"};
const Target second_cpu{"x86_64", "Second (R) CPU"};

Study typed_study() {
  return make_study(R"(
    "selectors": [{"name": "T", "kind": "types", "choices": [{"value": "float"}, {"value": "int"}, {"value": "int8_t"},
                                                             {"value": "bool", "exact": true}]},
                  {"name": "N", "range": [1, 2, 1]}],
    "parameters": [{"name": "tile", "range": [1, 9, 1]}, {"name": "Sum", "kind": "types", "choices": [{"value": "int"}, {"value": "long long"}]}])");
}

Verdict won_by(Candidate winner) {
  Verdict verdict{Verdict::Outcome::replaced, std::move(winner), {}, 1e-3, 1.5, 1.5, 0.004, true};
  verdict.compiler = "GNU 12";
  return verdict;
}

Verdict tile(int size) { return won_by({{"tile", size}, {"Sum", "long long"}}); }

std::string header(const Study& study, const Evidence& evidence, std::vector<std::string>* warnings = nullptr) {
  std::vector<std::string> unused;
  return render("header.hpp.inja", template_data(study, evidence, warnings != nullptr ? *warnings : unused));
}

Finished check(const std::string& header, const std::string& condition, const Arguments& options = {}) {
  const std::string body = std::string(header).erase(header.find("#pragma once"), 12);
  return compile_and_run(body + "using namespace tuned;\nstatic_assert(" + condition + ");\nint main() {}\n", options);
}

TEST(Header, EachTypeGetsItsClassAndTheRestTheDefault) {
  Evidence evidence;
  evidence.set_entry(first_cpu, {{"T", "float"}, {"N", 1}}, tile(2));
  evidence.set_entry(first_cpu, {{"T", "int"}, {"N", 1}}, tile(3));
  evidence.set_entry(first_cpu, {{"T", "int8_t"}, {"N", 1}}, tile(4));
  evidence.set_entry(first_cpu, {{"T", "bool"}, {"N", 1}}, tile(5));
  const std::string text = header(typed_study(), evidence);
  EXPECT_THAT(text, testing::HasSubstr("N=1 T=int on First CPU (x86_64), GNU 12: 1.50x the incumbent, noise 0.4%"));
  EXPECT_THAT(check(text, R"(demo_config<float, 1>::tile == 2 && demo_config<unsigned, 1>::tile == 3 &&
      demo_config<char, 1>::tile == 4 && demo_config<bool, 1>::tile == 5 && demo_config<double, 1>::tile == 1 &&
      demo_config<float, 2>::tile == 1 && std::is_same_v<demo_config<int, 1>::Sum, long long>)"),
              Succeeds());
}

TEST(Header, U5_ASecondTargetChangesNothingForTheFirst) {
  const Study study = make_study(R"("parameters": [{"name": "tile", "range": [1, 9, 1]}])");
  Evidence evidence;
  EXPECT_THAT(check(header(study, evidence), "demo_config::tile == 1"), Succeeds());
  evidence.set_entry(second_cpu, {}, won_by({{"tile", 2}}));
  evidence.set_entry(first_cpu, {}, won_by({{"tile", 3}}));
  EXPECT_THAT(check(header(study, evidence), "demo_config::tile == 2"), Succeeds());
  EXPECT_THAT(check(header(study, evidence), "demo_config::tile == 3", {"-DSHARDTUNE_TARGET_X86_64_FIRST_CPU"}),
              Succeeds());
}

TEST(Header, StoredTextNeverBecomesCode) {
  Verdict planted = tile(2);
  planted.compiler = "gcc\n#error planted\n*/ \\";
  Evidence evidence;
  evidence.set_entry({"x86_64", "cpu\n#error planted"}, {{"T", "int"}, {"N", 1}}, planted);
  evidence.set_entry(first_cpu, {{"T", "int"}, {"N", 1}},
                     won_by({{"tile", "1; static_assert(false)"}, {"Sum", "int"}}));
  evidence.set_entry(first_cpu, {{"T", "int>; #error"}, {"N", 1}}, tile(3));
  std::vector<std::string> warnings;
  const std::string text = header(typed_study(), evidence, &warnings);
  EXPECT_THAT(warnings, testing::SizeIs(2));
  EXPECT_THAT(check(text, "demo_config<int, 1>::tile == 2"), Succeeds());
  EXPECT_THAT(check(text, "demo_config<int, 1>::tile == 1", {"-D" + first_cpu.macro()}), Succeeds());
}

TEST(Header, ABrokenTemplateIsNamed) {
  const ScratchDirectory folder;
  replace_file(folder / "mine.inja", "one\n{{ no_such_name }}");
  EXPECT_THAT([&] { render(folder / "mine.inja", Json::object()); },
              ThrowsSaying("mine.inja:2: variable 'no_such_name' not found"));
}

}  // namespace
}  // namespace shardtune::test
