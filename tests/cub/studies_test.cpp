// The declarations, and the headers that they render. All evidence here is made up.
#include <cstdlib>

#include "generator/render.hpp"
#include "generator/template_data.hpp"
#include "runner/search/guided_search.hpp"
#include "tests/cub/draws.hpp"
#include "tests/support/project.hpp"

namespace shardtune::test {
namespace {

const Limits nvidia_limits{{"shared_memory_bytes", 49152}, {"wave_size", 32}};
const Target first_gpu{"sm_90", "First GPU"};
const Path source_directory = TEST_SOURCE_DIR;

const std::map<std::string, Study>& cub_studies() {
  static const auto studies = [] {
    std::map<std::string, Study> found;
    for (const PlannedStudy& planned : read_plan(TEST_BINARY_DIR).studies) {
      if (planned.study.name.starts_with("cub_")) found.emplace(planned.study.name, planned.study);
    }
    return found;
  }();
  return studies;
}

Verdict made_up_win(Candidate winner) {
  Verdict verdict{Verdict::Outcome::replaced, std::move(winner), {}, 1e-3, 1.5, 1.5, 0.004, true};
  verdict.compiler = "NVIDIA 13";
  return verdict;
}

TEST(CubStudies, EverySlotHasCandidatesAndTheDefaultsAreOneForFourBytes) {
  ASSERT_EQ(cub_studies().size(), 7U);
  std::mt19937 random(1);
  for (const auto& [name, study] : cub_studies()) {
    Assignment four_bytes;
    for (const Axis& selector : study.selectors) four_bytes[selector.name] = "int32_t";
    EXPECT_TRUE(Space(study, four_bytes, nvidia_limits).allows(study.with_defaults({}))) << name;
    for (const Assignment& slot : slots_of(study, nvidia_limits))
      EXPECT_NO_THROW(draw(Space(study, slot, nvidia_limits), random)) << name << " " << describe(slot);
  }
}

TEST(CubStudies, EverySlotHasGuessesToStartAt) {
  for (const auto& [name, study] : cub_studies()) {
    for (const Assignment& slot : slots_of(study, nvidia_limits)) {
      Space space(study, slot, nvidia_limits);
      EXPECT_GE(space.starts().size(), 2) << name << " " << describe(slot);
    }
  }
}

TEST(CubStudies, TheSearchFillsItsRoundsWithAllowedCandidatesInTheTightestSlots) {
  for (const auto& [name, study] : cub_studies()) {
    Assignment widest;
    for (const Axis& selector : study.selectors) widest[selector.name] = "__int128_t";
    const Space space(study, widest, nvidia_limits);
    search::GuidedSearch guided(search::domain_of(space), 1);
    for (int round = 0; round < 3; ++round) {
      const std::vector<Point> points = guided.propose(16);
      EXPECT_EQ(points.size(), 16U) << name;
      for (const Point& point : points) {
        EXPECT_TRUE(space.allows(space.candidate_at(point))) << name;
        guided.observe(point, 1.0 + point[0] + point[1]);
      }
    }
  }
}

class CubHeaders : public testing::Test {
 protected:
  void SetUp() override {
    if (!run({"", {"sh", "-c", "command -v nvcc"}}).exit.succeeded()) GTEST_SKIP() << "nvcc is not on PATH";
  }

  void publish(const Study& study, const Evidence& evidence) const {
    std::vector<std::string> warnings;
    replace_file(configs / study.output.file,
                 render(study.output.template_file, template_data(study, evidence, warnings)));
    replace_file(evidence_path(configs / "", study), evidence_text(study, evidence));
    EXPECT_THAT(warnings, testing::IsEmpty());
  }

  [[nodiscard]] Finished compile(const std::string& source, const Arguments& options) const {
    replace_file(configs / "main.cu", source);
    Command command{(configs / "").string(),
                    {"nvcc", "-Werror=all-warnings", "-I.",
                     "-I" + (source_directory / "benchmarks/cub/include").string(), "main.cu"}};
    command.arguments.insert(command.arguments.end(), options.begin(), options.end());
    return run(command);
  }

  ScratchDirectory configs;
};

TEST_F(CubHeaders, AnEntryReachesItsOwnTypesArchitectureAndModelOnly) {
  const Study& study = cub_studies().at("cub_reduce_by_key");
  const auto threads = [&](int count) { return made_up_win(study.with_defaults({{"threads", count}})); };
  const Assignment ints{{"key_type", "int32_t"}, {"value_type", "int32_t"}};
  Evidence evidence;
  evidence.set_entry(first_gpu, ints, threads(64));
  evidence.set_entry({"sm_90", "Second GPU"}, ints, threads(96));
  evidence.set_entry({"sm_90", "Second GPU"}, {{"key_type", "int32_t"}, {"value_type", "double"}}, made_up_win({}));
  evidence.set_entry({"sm_100", "Third GPU"}, ints, threads(128));
  publish(study, evidence);
  EXPECT_THAT(compile(R"(
      #include <cub/tuned/reduce_by_key.cuh>
      using namespace cub::tuned;
      struct four_bytes { int member; };
      template <int architecture, class In, class Out, class Operator = cuda::std::plus<>>
      using chosen = typename entries<cub_reduce_by_key_entry, float,
          item_under<item_of<In, Out>, Operator, cuda::std::plus>>::template config<architecture>;
      template <class Config> constexpr bool is_default = std::is_same_v<Config, library_default>;
      static_assert(chosen<900, const int*, int*>::ReduceByKeyPolicyT::BLOCK_THREADS == 96);
      static_assert(chosen<1000, unsigned*, unsigned*>::ReduceByKeyPolicyT::BLOCK_THREADS == 128);
      static_assert(is_default<chosen<800, int*, int*>> && is_default<chosen<1200, int*, int*>>);
      static_assert(is_default<chosen<900, float*, float*>> && is_default<chosen<900, double*, double*>>);
      static_assert(is_default<chosen<900, short*, int*>> && is_default<chosen<900, four_bytes*, four_bytes*>>);
      static_assert(is_default<chosen<900, std::reverse_iterator<int*>, int*>>);
      static_assert(is_default<chosen<900, int*, int*, cuda::maximum<>>>);
      static_assert(fits_an_entry<int>(1 << 22) && !fits_an_entry<int, cub::NullType>((1 << 22) - 1));
      static_assert(fits_an_entry<int, int>(1 << 21) && !fits_an_entry<int>(-1) && !fits_an_entry<int>(1U << 31));)",
                      {"-arch=sm_90", "-ptx", "-DSHARDTUNE_TARGET_SM_90_SECOND_GPU"}),
              Succeeds());
}

TEST_F(CubHeaders, TheExampleGetsATunedKernelOnlyOnceThereIsAnEntry) {
  const auto succeeds = [&](const Arguments& arguments) {
    EXPECT_THAT(run({(configs / "").string(), arguments}), Succeeds());
  };
  const auto symbols = [&] {
    succeeds({TEST_CMAKE, "--build", "build"});
    return run({(configs / "").string(), {"nm", "--demangle", "build/application"}}).output;
  };
  succeeds({TEST_CMAKE, "-GNinja", "-S", (source_directory / "examples/cub_application").string(), "-Bbuild",
            "-DCMAKE_CUDA_ARCHITECTURES=90-real",
            "-DShardtuneCub_DIR=" + (source_directory / "benchmarks/cub").string(),
            "-DSHARDTUNE_CUB_CONFIGS_DIR=" + (configs / "").string()});
  EXPECT_EQ(symbols().find("scan_config<"), std::string::npos);

  const Study& study = cub_studies().at("cub_scan");
  Evidence evidence;
  evidence.set_entry(first_gpu, {{"value_type", "int8_t"}},
                     made_up_win(study.with_defaults({{"items", 8}, {"store", "cub::BLOCK_STORE_VECTORIZE"}})));
  publish(study, evidence);
  EXPECT_NE(symbols().find("scan_config<128, 8,"), std::string::npos);
}

TEST_F(CubHeaders, TheConfirmationCompilesAgainstAnEntryOfEachStudy) {
  const char* slots = std::getenv("SHARDTUNE_TEST_CUB_CONFIRM");
  for (const auto& [name, study] : cub_studies()) {
    Evidence evidence;
    for (const Assignment& slot : slots_of(study, nvidia_limits))
      evidence.set_entry(first_gpu, slot, made_up_win(study.with_defaults({{"items", 4}})));
    publish(study, evidence);
  }
  const Arguments confirm{(source_directory / "scripts/benchmark/cub.py").string(), "--compile-only", "--configs",
                          (configs / "").string(), "--slots"};
  const auto with = [&](const std::string& pattern) {
    Arguments arguments = confirm;
    arguments.push_back(pattern);
    return run({"", arguments});
  };
  EXPECT_THAT(with(slots == nullptr ? "cub_adjacent_difference .*int8_t" : slots), Succeeds());
  EXPECT_THAT(with("no such slot"), FailsSaying("has no CUB entry for sm_90"));
}

}  // namespace
}  // namespace shardtune::test
