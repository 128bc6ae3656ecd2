#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/study.hpp"
#include "generator/import/result_file.hpp"

namespace shardtune::importing {

// One type class or constant for each selector.
using Classes = std::vector<Choice>;

// A study of a library that has a tuner of its own, and what its VARIABLES say of that tuner's results.
class LibraryStudy : public Study {
 public:
  explicit LibraryStudy(Study study);

  [[nodiscard]] std::string variable(const std::string& key) const;
  [[nodiscard]] std::vector<std::string> words(const std::string& key) const;
  // Of a variable that reads "left=right left=right".
  [[nodiscard]] Fields pairs(const std::string& key) const;

  // The measured type or constant of each selector, taken out of a row's fields.
  [[nodiscard]] std::vector<std::string> take_selector_values(Fields& subject) const;

  // The slots that these types or constants are measured for. `stand_ins` allows a type's declared substitute.
  [[nodiscard]] std::vector<Classes> slots_measured_by(const std::vector<std::string>& values, bool stand_ins) const;

  // A row's cfg as checked values; empty for the library's default; nothing if it has not the fixed values.
  [[nodiscard]] std::optional<Candidate> candidate_from(const Fields& cfg) const;

 private:
  Fields cfg_keys_;
  Fields cfg_fixed_;
  std::vector<std::string> cfg_unused_;
};

// The studies whose descriptions are installed with the tool.
std::vector<LibraryStudy> installed_studies();

}  // namespace shardtune::importing
