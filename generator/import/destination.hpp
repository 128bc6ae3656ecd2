#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/target.hpp"
#include "core/verdict.hpp"
#include "generator/import/library_study.hpp"
#include "generator/import/remarks.hpp"

namespace shardtune::importing {

struct Winner {
  Target target;
  Classes slot;
  Verdict verdict;
};

// The files that take one study's winners.
class Destination {
 public:
  virtual ~Destination() = default;

  // Why the architecture can have no entries here, or nothing.
  [[nodiscard]] virtual std::string objection_to(const std::string& architecture) const = 0;

  // What the slot has today. Empty if it has no entry, or one whose values are not known.
  [[nodiscard]] virtual Candidate entry(const Target& target, const Classes& slot) const = 0;

  // Returns how many entries it has changed, and adds the files that hold them.
  virtual int write(const std::vector<Winner>& winners, std::map<Path, std::string>& files) = 0;
};

// <folder>/<id>.hpp in rocPRIM's own form, edited in place if it exists.
std::unique_ptr<Destination> library_header(const LibraryStudy& study, const Path& folder, Remarks& remarks);

// The evidence and the overlay header, as tuning writes them.
std::unique_ptr<Destination> overlay_header(const LibraryStudy& study, const Path& folder, Remarks& remarks);

}  // namespace shardtune::importing
