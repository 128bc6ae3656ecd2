#pragma once

#include <optional>

#include "core/conditions.hpp"
#include "generator/import/measurements.hpp"

namespace shardtune::importing {

struct Margins {
  // What it takes to replace the incumbent. It is twice a final's, as these rows were not taken side by side.
  double min_gain = 0.02;
  // How much throughput the tile rule may give up for a larger tile.
  double tile_loss = 0.10;
};

// Picks winners from imported rows, by the rule that the study declares.
class Selection {
 public:
  Selection(const LibraryStudy& study, const Margins& margins, Remarks& remarks);

  // `entry` is what the slot has today, if that is known. Nothing if every candidate has failed, or only the
  // default was measured. Fails if the rows are senseless or not comparable.
  [[nodiscard]] std::optional<Verdict> choose(const Group& group, const Candidate& entry,
                                              const std::string& where) const;

 private:
  struct Scored;

  [[nodiscard]] bool eligible(const Candidate& candidate) const;
  [[nodiscard]] double weight(const Candidate& candidate) const;
  [[nodiscard]] std::vector<Scored> score_all(const Group& group) const;
  [[nodiscard]] const Scored& best(const std::vector<const Scored*>& field) const;
  void pass_gate(const Scored& challenger, const Scored& incumbent, Verdict& verdict, const std::string& where) const;

  const LibraryStudy& study_;
  Margins margins_;
  Remarks& remarks_;
  std::vector<std::string> tile_;
  std::optional<Conditions> eligible_;
};

}  // namespace shardtune::importing
