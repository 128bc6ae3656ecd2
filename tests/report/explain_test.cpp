#include "generator/explain.hpp"

#include "generator/configs.hpp"
#include "tests/support/project.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

using Origin = Explanation::Origin;

// Each entry has a tile of its own: the target's ten and the type's place. The later targets lack `double`.
class Explain : public testing::Test {
 protected:
  Explain() {
    plan_.configs_directory = scratch_.path();
    plan_.studies.push_back({make_study(R"(
      "selectors": [{"name": "T", "kind": "types", "choices": [{"value": "char"}, {"value": "int"},
                     {"value": "uint32_t", "exact": true}, {"value": "float"}, {"value": "double"}]}],
      "parameters": [{"name": "tile", "range": [1, 99, 1]}])")});
    Evidence evidence;
    std::int64_t tens = 10;
    for (const Target& target : {Target{"gfx908", "MI100"}, {"gfx90a", "MI210"}, {"gfx90a", "MI250X"}}) {
      for (std::int64_t i = 0; i < (tens == 10 ? 5 : 4); ++i) {
        evidence.set_entry(target, {{"T", study().selectors[0].choices[i].value}},
                           {Verdict::Outcome::kept, {{"tile", tens + i}}, {{"tile", tens + i}}, 1e-3});
      }
      tens += 10;
    }
    replace_file(scratch_ / "demo.json", evidence_text(study(), evidence));
  }

  Study& study() { return plan_.studies.at(0).study; }
  Explanation told(const std::string& target, const std::string& type) {
    return explain(plan_, {"demo", target, {type}}).at(0);
  }

  ScratchDirectory scratch_;
  Plan plan_;
};

TEST_F(Explain, AgreesWithTheCompiledHeader) {
  render_configs(plan_);
  for (const std::string target : {"MI100", "gfx90a mi250x", "gfx1100"}) {
    std::string source = "#include \"demo.hpp\"\nstruct three { char c[3]; };\nstruct big { char c[40]; };\n";
    for (const std::string type :
         {"bool", "short", "int", "unsigned", "int32_t", "long", "float", "double", "three:3", "big:40"}) {
      source += fmt::format("static_assert(tuned::demo_config<{}>::tile == {});\n", type.substr(0, type.find(':')),
                            spell(told(target, type).values.at("tile")));
    }
    const std::string macro = told(target, "int").macro;
    EXPECT_THAT(compile_and_run(source + "int main() {}",
                                {"-I" + scratch_.path().string(), "-D" + (macro.empty() ? "NONE" : macro)}),
                Succeeds());
  }
}

TEST_F(Explain, TellsMeasuredBorrowedAndDefault) {
  EXPECT_EQ(told("MI210", "T=int").origin, Origin::measured);
  EXPECT_EQ(told("gfx1100", "int").reason, "from MI100 (gfx908), the first target that was tuned");
  EXPECT_EQ(told("MI210", "double").reason, "MI210 (gfx90a) has no entry for this slot");
  EXPECT_EQ(told("MI210", "half:2:floating").reason, "half is in no type class of T");
  EXPECT_THAT(explain(plan_, {"demo", "gfx90a", {}}), testing::SizeIs(10));
}

TEST_F(Explain, BorrowsOnlyWithinAnArchitectureIfTheTemplateDoes) {
  replace_file(scratch_ / "own.inja", "{% for architecture in architectures %}{{ architecture.name }}{% endfor %}");
  study().output.template_file = scratch_ / "own.inja";
  EXPECT_EQ(told("gfx1100", "int").origin, Origin::standard);
  EXPECT_EQ(told("gfx90a MI250", "int").origin, Origin::borrowed);
  EXPECT_EQ(describe(told("gfx90a MI250", "int").values), "tile=21");
  EXPECT_EQ(told("MI210", "int").macro, "");
}

TEST_F(Explain, TakesNamesAsPeopleTypeThem) {
  study().selectors[0].choices.push_back({"lib::half", 2, 0, true});
  Evidence evidence;
  for (const char* type : {"lib::half", "uint32_t"})
    evidence.set_entry({"sm_90", "H100"}, {{"T", type}}, {Verdict::Outcome::kept, {{"tile", 7}}, {{"tile", 7}}, 1e-3});
  replace_file(scratch_ / "demo.json", evidence_text(study(), evidence));
  EXPECT_EQ(told("sm90", "half").origin, Origin::measured);
  EXPECT_EQ(describe(told("sm_90 h100", "unsigned int").slot), "T=uint32_t");
  EXPECT_EQ(told("", "long int").reason, "long int is in no type class of T");
}

TEST_F(Explain, NamesWhatItCannotLookUp) {
  EXPECT_THAT([&] { explain(plan_, {"other"}); }, ThrowsSaying("the project has demo"));
  EXPECT_THAT([&] { told("", "U=int"); }, ThrowsSaying("its selectors are [T]"));
  EXPECT_THAT([&] { told("", "my::pair"); }, ThrowsSaying("the size of \"my::pair\" is not known"));
}

}  // namespace
}  // namespace shardtune::test
