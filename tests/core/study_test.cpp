#include "core/type_class.hpp"
#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

Study with_selector(const std::string& kind, const std::string& choices) {
  return make_study(R"("selectors": [{"name": "T", "kind": ")" + kind + R"(", "choices": [)" + choices + R"(]}],
    "parameters": [{"name": "bs", "choices": [{"value": "64"}, {"value": "128"}]}, {"name": "how", "choices": [{"value": "fast"}]}],
    "config": "config<@bs@, @how@>", "default_config": "automatic", "benchmark": "run<@T@, @config@>")");
}

TEST(TypeClass, OverlappingClassesAreRefused) {
  EXPECT_NO_THROW(with_selector("types", R"({"value": "int"}, {"value": "float"})"));
  EXPECT_THAT([] { with_selector("sizes", R"({"value": "int"}, {"value": "float"})"); },
              ThrowsSaying("int and float overlap"));
  EXPECT_THAT([] { with_selector("types", R"({"value": "int"}, {"value": "wide", "size": 8, "above": 2})"); },
              ThrowsSaying("overlap"));
  EXPECT_THAT([] { with_selector("types", R"({"value": "odd", "size": 2, "above": 4})"); }, ThrowsSaying("is empty"));
}

TEST(TypeClass, AnUnknownTypeNeedsItsSize) {
  EXPECT_THAT([] { with_selector("types", R"({"value": "my::pair"})"); },
              ThrowsSaying("size of my::pair is not known"));
}

TEST(TypeClass, AnExactTypeIsExcludedFromTheClassOfItsSize) {
  const Axis selector =
      with_selector("sizes", R"({"value": "uint8_t"}, {"value": "int"}, {"value": "none", "size": 1, "exact": true})")
          .selectors[0];
  EXPECT_THAT(excluded_types(selector, selector.choices[0]), testing::ElementsAre("none"));
  EXPECT_THAT(excluded_types(selector, selector.choices[1]), testing::IsEmpty());
}

TEST(Study, SpellsACandidateAndTheLibraryDefault) {
  const Study study = with_selector("types", R"({"value": "int"})");
  EXPECT_EQ(study.benchmark_of({{"T", "int"}}, {{"bs", 64}, {"how", "fast"}}), "run<int, config<64, fast>>");
  EXPECT_EQ(study.benchmark_of({{"T", "int"}}, study.default_candidate()), "run<int, automatic>");
}

TEST(Study, OnlyIntegersAndItsOwnNamesMayBecomeCode) {
  const Study study = with_selector("types", R"({"value": "int"})");
  EXPECT_FALSE(study.objection_to({{"bs", 96}, {"how", "fast"}}));
  EXPECT_TRUE(study.objection_to({{"bs", "64>; #error"}, {"how", "fast"}}));
  EXPECT_TRUE(study.objection_to({{"bs", -5}, {"how", "fast"}}));
  EXPECT_TRUE(study.objection_to({{"bs", 64}, {"how", 1}}));
  EXPECT_TRUE(study.objection_to({{"bs", 64}}));
  EXPECT_TRUE(study.objection_to({{"bs", 64}, {"how", "fast"}, {"extra", 1}}));
  EXPECT_TRUE(study.objection_to_slot({{"T", "long"}}));
}

}  // namespace
}  // namespace shardtune::test
