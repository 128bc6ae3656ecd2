// A libFuzzer target for the import's readers. scripts/fuzz builds and runs it.
#include <algorithm>
#include <fstream>

#include "core/scratch_directory.hpp"
#include "generator/import/destination.hpp"
#include "generator/import/fallback.hpp"
#include "generator/import/selection.hpp"

namespace {

using namespace shardtune;
using namespace shardtune::importing;

void read_as_results(const Path& path, const std::vector<LibraryStudy>& studies) {
  Remarks remarks;
  Measurements measurements(studies, remarks);
  measurements.add(path, read_result_file(path));
  for (const auto& [study, results] : measurements.take()) {
    const Selection selection(*study, {}, remarks);
    for (const auto& [values, group] : results.begin()->second.groups) {
      // Whatever is chosen must be fit to be stored.
      const auto verdict = selection.choose(group, {}, "");
      if (verdict && (study->objection_to(verdict->winner) || !(verdict->seconds > 0))) __builtin_trap();
    }
  }
}

void edit_as_header(const Path& folder, const LibraryStudy& study) {
  Remarks remarks;
  const Verdict verdict{Verdict::Outcome::replaced, {{"bs", 64}, {"ipt", 2}}};
  std::vector<Winner> winners;
  for (const Classes& slot : study.slots_measured_by({"int", "int8_t"}, false))
    winners.push_back({{"gfx908", "GPU"}, slot, verdict});
  std::map<Path, std::string> files;
  library_header(study, folder, remarks)->write(winners, files);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
  static const std::vector<LibraryStudy> studies = installed_studies();
  static const LibraryStudy& merge = *std::ranges::find(studies, "device_merge", &Study::name);
  static const ScratchDirectory scratch;
  const std::string_view text(data, size);
  const Path path = scratch / merge.output.file;
  std::ofstream(path, std::ios::binary) << text;
  if (text.find("struct") != std::string_view::npos) {
    edit_as_header(path.parent_path(), merge);
  } else if (text.find("fallback_cases") != std::string_view::npos) {
    std::vector<LibraryStudy> one{merge};
    apply_fallback_file(path, one);
  } else {
    read_as_results(path, studies);
  }
  return 0;
} catch (const Error&) {
  return 0;
}
