#include "core/space.hpp"

#include <random>
#include <set>

#include "tests/support/studies.hpp"

namespace shardtune::test {
namespace {

Study tiled_study(const std::string& constraint) {
  return make_study(R"(
    "selectors": [{"name": "T", "kind": "types", "choices": [{"value": "float"}, {"value": "int8_t"}]},
                  {"name": "channels", "range": [1, 2, 1]}],
    "parameters": [{"name": "bs", "range": [1, 6, 1]},
                   {"name": "method", "choices": [{"value": "lib::kind::plain"}, {"value": "lib::kind::staged"}]},
                   {"name": "stages", "range": [2, 4, 1], "default": "1", "when": "method == staged"}],
    "constraints": [")" +
                    constraint + R"("])");
}

const Assignment float_slot{{"T", "float"}, {"channels", 1}};

std::vector<Candidate> candidates_of(const Study& study) {
  const Space space(study, float_slot, {{"budget", 12}});
  std::vector<Candidate> candidates;
  space.for_each([&](const Point& point) { return !candidates.emplace_back(space.candidate_at(point)).empty(); });
  return candidates;
}

std::set<std::int64_t> allowed_sizes(const std::string& constraint) {
  std::set<std::int64_t> sizes;
  for (const Candidate& candidate : candidates_of(tiled_study(constraint)))
    sizes.insert(std::get<std::int64_t>(candidate.at("bs")));
  return sizes;
}

TEST(Space, U7_AConditionalParameterMultipliesOnlyItsBranch) {
  const std::vector<Candidate> candidates = candidates_of(tiled_study("true"));
  EXPECT_EQ(candidates.size(), 6 * (1 + 3));
  for (const Candidate& candidate : candidates) {
    EXPECT_EQ(candidate.at("stages") == Value(1), candidate.at("method") == Value("lib::kind::plain"));
  }
}

TEST(Space, ConditionsReadAsInCpp) {
  using testing::ElementsAre;
  EXPECT_THAT(allowed_sizes("bs * sizeof(T) <= budget"), ElementsAre(1, 2, 3));
  EXPECT_THAT(allowed_sizes("bs / 4 == 1"), ElementsAre(4, 5, 6));
  EXPECT_THAT(allowed_sizes("bs % 3 == 0 || bs < 2 && is_floating(T)"), ElementsAre(1, 3, 6));
  EXPECT_THAT(allowed_sizes("!is_power_of_two(bs) && bs != 5"), ElementsAre(3, 6));
  EXPECT_THAT(allowed_sizes("pow2(bs) - 2 - 2 >= max(12, min(bs, 2))"), ElementsAre(4, 5, 6));
  EXPECT_THAT(allowed_sizes("bs > -bs + 9 && T == float"), ElementsAre(5, 6));
  EXPECT_THAT(allowed_sizes("bs==2||bs*-1==-3"), ElementsAre(2, 3));
}

TEST(Space, ABadConditionNamesItsCause) {
  EXPECT_THAT([] { allowed_sizes("bz > 1"); }, ThrowsSaying("bz is no selector, parameter"));
  EXPECT_THAT([] { allowed_sizes("bs = 1"); }, ThrowsSaying("cannot evaluate \"bs = 1\""));
  EXPECT_THAT([] { allowed_sizes("(bs > 1"); }, ThrowsSaying("study demo"));
  EXPECT_THAT([] { allowed_sizes("sizeof(bs) > 1"); }, ThrowsSaying("sizeof needs a type"));
}

TEST(Space, AWhenMayNameOnlyEarlierParameters) {
  const Study study = make_study(
      R"("parameters": [{"name": "a", "range": [1, 2, 1], "when": "b > 1"}, {"name": "b", "range": [1, 2, 1]}])");
  EXPECT_THAT([&] { Space(study, {}, {}); }, ThrowsSaying("declare that parameter first"));
}

TEST(Space, AConstraintOnSelectorsAloneRemovesSlots) {
  EXPECT_THAT(slots_of(tiled_study("channels * sizeof(T) <= 4"), {}), testing::SizeIs(3));
}

TEST(Space, SettlingAnyPointAgreesWithTheListing) {
  const Study study = tiled_study("bs * stages % 4 != 0");
  const std::vector<Candidate> listed = candidates_of(study);
  const Space space(study, float_slot, {});
  std::mt19937 random(1);
  std::set<Candidate> reached;
  for (int i = 0; i < 1000; ++i) {
    const auto point =
        space.settle({static_cast<int>(random() % 6), static_cast<int>(random() % 2), static_cast<int>(random() % 3)});
    if (!point) continue;
    reached.insert(space.candidate_at(*point));
    EXPECT_EQ(space.point_of(space.candidate_at(*point)), point);
  }
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(reached));
}

}  // namespace
}  // namespace shardtune::test
