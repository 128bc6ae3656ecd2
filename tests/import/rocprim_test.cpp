// All 32 headers, judged by the HIP compiler against the real rocPRIM.
#include <regex>

#include "core/space.hpp"
#include "generator/import/library_study.hpp"
#include "tests/import/results.hpp"

namespace shardtune::test {
namespace {

using importing::LibraryStudy;
namespace fs = std::filesystem;

const Path rocm = TEST_ROCM;
const Limits amd_limits{{"shared_memory_bytes", 65536}, {"wave_size", 64}};

Finished run_program(Arguments arguments) { return run({"", std::move(arguments)}); }

// The first few of the slot's candidates that a result file can tell apart.
std::vector<Candidate> some_candidates(const LibraryStudy& study, const Assignment& slot) {
  const Space space(study, slot, amd_limits);
  const std::vector<std::string> unused = study.words("cfg_unused");
  std::set<Candidate> candidates;
  space.for_each([&](const Point& point) {
    Candidate candidate = space.candidate_at(point);
    for (const Parameter& parameter : study.parameters) {
      if (std::ranges::count(unused, parameter.name) > 0) candidate[parameter.name] = parameter.fallback;
    }
    candidates.insert(std::move(candidate));
    return candidates.size() < 7;
  });
  return {candidates.begin(), candidates.end()};
}

std::string sweep_row(const LibraryStudy& study, const Assignment& slot, const Candidate& candidate, int speed) {
  Json cfg = candidate;
  for (const auto& [key, parameter] : study.pairs("cfg_keys")) {
    cfg[key.substr(0, key.find('.'))][key.substr(key.find('.') + 1)] = candidate.at(parameter);
    cfg.erase(parameter);
  }
  const std::string fields = json_text(slot);
  return named_row(fmt::format(R"("algo":"{}",{})", study.name.substr(7), fields.substr(1, fields.size() - 2)),
                   json_text(cfg), rate(speed));
}

class Rocprim : public Import {
 protected:
  void SetUp() override {
    if (!fs::exists(rocm) || !fs::exists(TEST_HIP_COMPILER))
      GTEST_SKIP() << "needs rocPRIM 6.4: run scripts/setup rocm";
    ASSERT_EQ(studies.size(), 32);
  }

  void copy_rocprim() {
    fs::copy(rocm / "include/rocprim", scratch / "rocprim", fs::copy_options::recursive);
    folder = scratch / "rocprim/device/detail/config";
  }

  // Results for every `step`th slot of each study.
  std::string sweep(const std::string& architecture, std::size_t step) {
    Rows rows;
    for (const LibraryStudy& study : studies) {
      const std::vector<Assignment> slots = slots_of(study, amd_limits);
      for (std::size_t i = winners.size() % step; i < slots.size(); i += step) {
        const std::vector<Candidate> candidates = some_candidates(study, slots[i]);
        const Candidate& winner = candidates[winners.size() % candidates.size()];
        for (const Candidate& candidate : candidates)
          rows.push_back(sweep_row(study, slots[i], candidate, candidate == winner ? 2 : 1));
        winners[{study.name, architecture, slots[i]}] = study.config_of(slots[i], winner);
      }
    }
    return results_text(rows, architecture);
  }

  // Statements that compare each slot with its winner on `measured`, or else with <prefix><struct>, if there is a
  // prefix.
  [[nodiscard]] std::string checks(const std::string& architecture, const std::string& measured,
                                   const std::string& prefix = "") const {
    std::string code;
    for (const LibraryStudy& study : studies) {
      for (const Assignment& slot : slots_of(study, amd_limits)) {
        std::string use = fmt::format("{}<unsigned(target_arch::{})", study.variable("struct"), architecture);
        for (const Axis& selector : study.selectors) use += ", " + spell(slot.at(selector.name));
        use += study.variable("free_parameter").empty() ? ">" : ", unsigned>";
        const auto winner = winners.find({study.name, measured, slot});
        if (winner != winners.end() || !prefix.empty()) {
          code += fmt::format("SAME(({}), ({}))\n", use, winner != winners.end() ? winner->second : prefix + use);
        }
      }
    }
    return code;
  }

  [[nodiscard]] std::string includes(const std::string& prefix = "") const {
    std::string code;
    for (const LibraryStudy& study : studies)
      code += fmt::format("#include \"{}{}.hpp\"\n", (folder / prefix).string(), study.name);
    return code;
  }

  Finished check(const std::string& headers, const std::string& statements, const std::string& option = "-w") {
    replace_file(scratch / "check.hip", headers + R"(
      #include <cstdio>
      #include <cstring>
      using namespace rocprim::detail;
      // These have members with __device__ destructors, which clang does not instantiate for a host variable.
      static_assert(sizeof(default_partition_config_base<int, false>::type) + sizeof(default_partition_config_base<int, true>::type) +
                    sizeof(default_non_trivial_runs_config_base<int>::type) > 0);
      template <class Config> constexpr Config values{};
      struct Pair { const void* found; const void* expected; std::size_t size; const char* name; };
      #define BARE(...) __VA_ARGS__
      #define SAME(found, expected) {&values<BARE found>, &values<BARE expected>, sizeof(BARE expected), #found},
      const Pair pairs[] = {)" + statements +
                                            R"(};
      int main() {
        int wrong = 0;
        for (const Pair& pair : pairs) {
          if (std::memcmp(pair.found, pair.expected, pair.size) != 0 && ++wrong < 20) std::puts(pair.name);
        }
        return wrong != 0;
      })");
    const Finished built =
        run_program({TEST_HIP_COMPILER, "-std=c++17", "--offload-host-only", "--offload-arch=gfx90a", "-no-hip-rt",
                     "--rocm-path=" + rocm.string(), "-I" + (scratch / "").string(), "-isystem", rocm / "include",
                     option, scratch / "check.hip", "-o", scratch / "check"});
    return built.exit.succeeded() ? run_program({scratch / "check"}) : built;
  }

  std::vector<LibraryStudy> studies = importing::installed_studies();
  std::map<std::tuple<std::string, std::string, Assignment>, std::string> winners;
};

TEST_F(Rocprim, G11_InTheShippedTreeOnlyWhatWasMeasuredChanges) {
  copy_rocprim();
  for (const LibraryStudy& study : studies) {
    const std::regex names("\\b(" + study.variable("struct") + "|ROCPRIM_DEVICE_DETAIL_CONFIG_)(\\b|DEVICE)");
    replace_file(folder / ("before_" + study.name + ".hpp"),
                 std::regex_replace(header(study.name), names, "before_$&"));
  }
  // gfx908 has every entry, and lends them; gfx1201 has some; gfx1102 has none.
  const std::vector<std::string> results{sweep("gfx908", 3), sweep("gfx1201", 3), sweep("gfx1102", 5)};
  ASSERT_THAT(import_texts(results), Succeeds());
  EXPECT_THAT(import_texts(results), Says("No config has changed"));
  std::string statements = checks("unknown", "", "before_");
  for (const std::string& architecture : studies[0].words("architectures"))
    statements += checks(architecture, architecture, "before_");
  EXPECT_THAT(check(includes() + includes("before_"), statements), Succeeds());
}

TEST_F(Rocprim, G1_G22_NewHeadersCompileForOneArchitectureAndForSeveral) {
  copy_rocprim();
  fs::remove_all(folder);
  const std::string all = includes() + "#include <rocprim/rocprim.hpp>\n";
  ASSERT_THAT(import_texts({sweep("gfx942", 1)}), AllOf(Succeeds(), Not(Says("warning"))));
  EXPECT_THAT(check(all, checks("gfx942", "gfx942")), Succeeds());
  fs::remove_all(folder);
  ASSERT_THAT(import_texts({sweep("gfx908", 4), sweep("gfx1030", 4), sweep("gfx1151", 4)}), Succeeds());
  EXPECT_THAT(check(all, checks("gfx1030", "gfx1030") + checks("gfx90a", "gfx908") + checks("unknown", "gfx908")),
              Succeeds());
}

TEST_F(Rocprim, OverlaysKeepTheShippedEntriesWhereTheyHaveNone) {
  ASSERT_THAT(import_texts({sweep("gfx90a", 3), sweep("sm_90", 4), sweep("gfx950", 4)}, {"--overlay"}), Succeeds());
  const std::string all = includes() + "#include <rocprim/rocprim.hpp>\n" +
                          "static_assert(sizeof(rocprim::detail::default_radix_sort_onesweep_config<910, int>) > 0);\n";
  EXPECT_THAT(check(all, checks("gfx90a", "gfx90a", "shipped_") + checks("unknown", "", "shipped_"),
                    "-DSHARDTUNE_HIP_ON_CUDA_SM_90"),
              Succeeds());
  EXPECT_THAT(check(all, checks("unknown", "gfx950"), "-DSHARDTUNE_UNKNOWN_IS_GFX950"), Succeeds());
}

TEST_F(Rocprim, AnApplicationGetsTheTunedConfigsByLinkingOneTarget) {
  folder = scratch / "tuned configs";
  ASSERT_THAT(import_rows({named_row(transform_of("int"), tile_cfg(192, 3), rate(1))}, {"--overlay"}), Succeeds());
  const Path source = TEST_SOURCE_DIR;
  ASSERT_THAT(run_program({TEST_CMAKE, "-GNinja", "-S", source / "examples/rocprim_application", "-B",
                           scratch / "build", "--toolchain", source / "presets/rocm.cmake",
                           "-DCMAKE_HIP_ARCHITECTURES=gfx90a", std::string("-DShardtuneRocprim_ROOT=") + TEST_PREFIX,
                           "-DSHARDTUNE_ROCPRIM_CONFIGS_DIR=" + folder.string()}),
              Succeeds());
  ASSERT_THAT(run_program({TEST_CMAKE, "--build", scratch / "build"}), Succeeds());
  EXPECT_THAT(run_program({scratch / "build/application"}),
              AllOf(Says("gfx90a int: 192 x 3"), Says("gfx1030 double: 512 x 4")));
}

}  // namespace
}  // namespace shardtune::test
