#include "core/evidence.hpp"
#include "core/json.hpp"
#include "generator/import/destination.hpp"
#include "generator/own_output.hpp"
#include "generator/render.hpp"
#include "generator/template_data.hpp"

namespace shardtune::importing {
namespace {

class OverlayHeader : public Destination {
 public:
  OverlayHeader(const LibraryStudy& study, const Path& folder, Remarks& remarks)
      : study_(study),
        folder_(folder),
        remarks_(remarks),
        evidence_(read_evidence(folder, study)),
        header_(own_output(folder, study, study.output.file)) {}

  [[nodiscard]] std::string objection_to(const std::string& architecture) const override {
    return architecture.starts_with("gfx") || architecture.starts_with("sm_") ? "" : "it is no GPU's architecture";
  }

  [[nodiscard]] Candidate entry(const Target& target, const Classes& slot) const override {
    return evidence_.incumbent(study_, target, study_.slot_of(slot));
  }

  int write(const std::vector<Winner>& winners, std::map<Path, std::string>& files) override {
    int changed = 0;
    for (const auto& [target, slot, verdict] : winners) {
      if (verdict.winner.empty() || verdict.winner == entry(target, slot)) continue;
      if (!verdict.stands_against(entry(target, slot))) {
        remarks_.gaps.insert(fmt::format("{} on {} has had its entry changed since it was measured",
                                         slot_name(study_.name, study_.slot_of(slot)), target.architecture));
        continue;
      }
      evidence_.set_entry(target, study_.slot_of(slot), verdict);
      ++changed;
    }
    if (changed == 0) return 0;
    std::vector<std::string> warnings;
    files[evidence_path(folder_, study_)] = evidence_text(study_, evidence_);
    files[header_] = render(study_.output.template_file, template_data(study_, evidence_, warnings));
    remarks_.warnings.insert(warnings.begin(), warnings.end());
    return changed;
  }

 private:
  const LibraryStudy& study_;
  Path folder_;
  Remarks& remarks_;
  Evidence evidence_;
  Path header_;
};

}  // namespace

std::unique_ptr<Destination> overlay_header(const LibraryStudy& study, const Path& folder, Remarks& remarks) {
  return std::make_unique<OverlayHeader>(study, folder, remarks);
}

}  // namespace shardtune::importing
