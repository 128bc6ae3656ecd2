#include "runner/search/guided_search.hpp"

#include "tests/search/landscapes.hpp"

namespace shardtune::search {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAreArray;

constexpr unsigned seeds = 20;

std::vector<Point> points_of(const Trace& trace) {
  std::vector<Point> points;
  for (const Observation& seen : trace) points.push_back(seen.point);
  return points;
}

// Nine parameters of ten values each.
std::string billion(const std::vector<std::string>& constraints) {
  std::string parameters;
  for (char name = 'a'; name <= 'i'; ++name) {
    parameters += fmt::format(R"({}{{"name": "{}", "range": [1, 10, 1]}})", name == 'a' ? "" : ",", name);
  }
  return fmt::format(R"("parameters": [{}], "constraints": {})", parameters, Json(constraints).dump());
}

std::optional<double> bowl(const Point& point) {
  double sum = 0;
  for (const int position : point) sum += std::pow(std::log2((position + 1) / 4.0), 2);
  return std::exp(0.1 * sum);
}

// The geometric mean, over the tiled landscapes, of the best after eight candidates over the true best.
double early_slowdown(const std::function<Landscape(Landscape)>& elsewhere) {
  const MadeUpSlot slot(tiled);
  double sum = 0;
  for (unsigned seed = 0; seed < seeds; ++seed) {
    const Landscape landscape = tiled_landscape(seed);
    Hints hints;
    if (elsewhere) {
      GuidedSearch other(slot.domain(), seed + seeds);
      hints.precedents = {{run(other, elsewhere(landscape), 40)}};
    }
    GuidedSearch search(slot.domain(), seed, hints);
    sum += std::log(best_of(run(search, landscape, 8)) / best_of(slot.measure_all(landscape)));
  }
  return std::exp(sum / seeds);
}

TEST(GuidedSearch, ProposesEveryCandidateOnce) {
  const MadeUpSlot slot(R"(
    "parameters": [{"name": "bs", "range": [1, 12, 1]},
                   {"name": "method", "choices": [{"value": "plain"}, {"value": "staged"}]},
                   {"name": "stages", "range": [2, 9, 1], "default": "1", "when": "method == staged"}],
    "constraints": ["bs * stages <= 40"])");
  GuidedSearch search(slot.domain(), 1);
  EXPECT_THAT(points_of(run(search, bowl, 1000)), UnorderedElementsAreArray(points_of(slot.measure_all(bowl))));
  EXPECT_FALSE(search.worth_continuing());
}

TEST(GuidedSearch, HasNothingToProposeInAnEmptySlot) {
  const MadeUpSlot slot(billion({"a > 10"}));
  GuidedSearch search(slot.domain(), 1);
  EXPECT_FALSE(search.worth_continuing());
  EXPECT_THAT(search.propose(4), IsEmpty());
}

TEST(GuidedSearch, DependsOnTheSeedAlone) {
  const MadeUpSlot slot(tiled);
  const auto path = [&](unsigned seed) {
    GuidedSearch search(slot.domain(), seed);
    return points_of(run(search, tiled_landscape(0), 32));
  };
  EXPECT_EQ(path(1), path(1));
  EXPECT_NE(path(1), path(2));
}

TEST(GuidedSearch, BeginsWithTheStartsThatAreCandidates) {
  const MadeUpSlot slot(tiled + R"(, "constraints": ["ipt != 3"])");
  const Hints hints{.starts = {{4, 6, 1}, {0, 2, 0}, {9, 0, 0}, {1}, {4, 6, 1}, {1, 0, 0}},
                    .precedents = {{}, {Trace{{{7, 7, 7}, 1.0}, {{0, 0, 0}, std::nullopt}}}}};
  EXPECT_THAT(GuidedSearch(slot.domain(), 1, hints).propose(2), ElementsAre(Point{4, 6, 1}, Point{1, 0, 0}));
}

TEST(GuidedSearch, StopsEarlyAndNearTheBest) {
  const MadeUpSlot slot(tiled);
  double log_sum = 0;
  std::size_t taken = 0;
  for (unsigned seed = 0; seed < seeds; ++seed) {
    GuidedSearch search(slot.domain(), seed);
    const Trace trace = run(search, tiled_landscape(seed), 1000, Until::done);
    const double slowdown = best_of(trace) / best_of(slot.measure_all(tiled_landscape(seed)));
    EXPECT_LT(slowdown, 1.03) << "seed " << seed;
    log_sum += std::log(slowdown);
    taken += trace.size();
  }
  EXPECT_LT(std::exp(log_sum / seeds), 1.01);
  EXPECT_LT(taken / seeds, 60);
}

TEST(GuidedSearch, LearnsWhereCandidatesFail) {
  const MadeUpSlot slot(billion({}));
  const auto half_fails = [](const Point& point) { return point[0] >= 5 ? bowl(point) : std::nullopt; };
  GuidedSearch search(slot.domain(), 1);
  run(search, half_fails, 40);
  const Trace later = run(search, half_fails, 40);
  EXPECT_LT(std::ranges::count_if(later, [](const Observation& seen) { return !seen.seconds; }), 12);
}

TEST(GuidedSearch, GivesUpWhereNothingVariesOrWorks) {
  const MadeUpSlot slot(tiled);
  for (const std::optional<double> time : {std::optional(1.0), {0.0}, {std::nan("")}, {}}) {
    GuidedSearch search(slot.domain(), 1);
    std::size_t taken = 0;
    for (; search.worth_continuing(); ++taken) search.observe(search.propose(1).at(0), time);
    EXPECT_GE(taken, 8);
    EXPECT_LT(taken, 100);
  }
}

TEST(GuidedSearch, ResumesFromObservationsThatItNeverProposed) {
  const MadeUpSlot slot(tiled);
  GuidedSearch first(slot.domain(), 1);
  const Trace journal = run(first, tiled_landscape(0), 200);
  GuidedSearch second(slot.domain(), 1, {.starts = {journal[0].point}});
  for (const Observation& seen : journal) second.observe(seen.point, seen.seconds);
  EXPECT_FALSE(second.worth_continuing());
  EXPECT_THAT(second.propose(8), testing::Each(testing::Not(testing::AnyOfArray(points_of(journal)))));
}

TEST(GuidedSearch, GainsFromATraceOfAnotherScale) {
  const double warm = early_slowdown([](const Landscape& landscape) -> Landscape {
    return [=](const Point& point) {
      const std::optional<double> seconds = landscape(point);
      return seconds ? std::optional(1e6 * std::pow(*seconds, 1.5)) : seconds;
    };
  });
  EXPECT_LT(warm - 1, (early_slowdown(nullptr) - 1) / 2);
}

TEST(GuidedSearch, TakesUpWhatASiblingFindsBetweenRounds) {
  const MadeUpSlot slot(billion({}));
  for (unsigned seed = 0; seed < 5; ++seed) {
    GuidedSearch sibling(slot.domain(), seed + seeds), search(slot.domain(), seed);
    const Trace found = run(sibling, bowl, 60);
    EXPECT_GT(best_of(run(search, bowl, 4)), 1.2 * best_of(found));
    search.consult({{found, 1}});
    EXPECT_LT(best_of(run(search, bowl, 4)), 1.05 * best_of(found)) << "seed " << seed;
  }
}

TEST(GuidedSearch, WorksOutwardsFromAStartEvenIfItIsRuledOut) {
  const Point start(9, 6);
  for (const std::string constraint : {"a > 0", "a < 7"}) {
    const MadeUpSlot slot(billion({constraint}));
    GuidedSearch search(slot.domain(), 1, {.starts = {start}});
    double doublings = 0;
    for (const Point& point : search.propose(8)) {
      for (const int position : point) doublings += std::abs(std::log2((position + 1) / 7.0));
    }
    // Points drawn uniformly lie 6.8 away.
    EXPECT_LT(doublings / 8, 4) << constraint;
  }
}

TEST(GuidedSearch, PromisesLessAsItLearns) {
  const MadeUpSlot slot(tiled);
  GuidedSearch search(slot.domain(), 1);
  EXPECT_EQ(search.promise(), 1);
  run(search, tiled_landscape(0), 12);
  const double early = search.promise();
  run(search, tiled_landscape(0), 60);
  EXPECT_LT(search.promise(), early / 2);
  run(search, tiled_landscape(0), 1000);
  EXPECT_EQ(search.promise(), 0);
}

TEST(GuidedSearch, RecoversFromAMisleadingTrace) {
  const MadeUpSlot slot(tiled);
  for (unsigned seed = 0; seed < 5; ++seed) {
    const Trace truth = slot.measure_all(tiled_landscape(seed));
    Trace reversed = truth;
    for (Observation& seen : reversed) seen.seconds = 1 / seen.seconds.value_or(1e-2);
    GuidedSearch search(slot.domain(), seed, {.precedents = {{reversed}}});
    EXPECT_LT(best_of(run(search, tiled_landscape(seed), 60)) / best_of(truth), 1.03) << "seed " << seed;
  }
}

TEST(GuidedSearch, SearchesABillionPointsOfWhichOneInTenThousandIsValid) {
  const MadeUpSlot slot(billion({"a == f && b == g && c == h && d == i"}));
  Domain domain = slot.domain();
  domain.for_each = [](const auto&) { FAIL() << "the space was listed"; };
  GuidedSearch search(domain, 1);
  const Trace trace = run(search, bowl, 80);
  const std::vector<Point> points = points_of(trace);
  EXPECT_THAT(std::set(points.begin(), points.end()), SizeIs(80));
  for (const Point& point : points) EXPECT_EQ(domain.settle(point), point);
  EXPECT_LT(best_of(trace), 1.1);
}

TEST(GuidedSearch, FindsCandidatesTooRareToBeDrawn) {
  const MadeUpSlot slot(
      billion({"a == 1", "b == 2", "c == 3", "d == 4", "e == 5", "f == 6", "g == 7", "h == 8", "i < 4"}));
  GuidedSearch search(slot.domain(), 1);
  EXPECT_THAT(run(search, bowl, 100, Until::done), SizeIs(3));
}

}  // namespace
}  // namespace shardtune::search
