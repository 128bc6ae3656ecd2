#pragma once

#include <string>
#include <vector>

#include "generator/import/selection.hpp"

namespace shardtune::importing {

struct Request {
  std::vector<Path> files;
  Path folder;
  Path fallback_file;    // empty for the studies' own type classes
  bool partial = false;  // use what there is, though some is truncated, missing or senseless
  bool overlay = false;  // write evidence and overlays, not headers of the library's own form
  Margins margins;
};

struct StudyOutcome {
  std::string study;
  int slots = 0;    // that had candidates to choose from
  int changed = 0;  // entries, borrowed ones among them
};

struct Imported {
  std::vector<StudyOutcome> studies;
  std::vector<Path> written;
  std::vector<std::string> warnings;
};

// Turns result files into the headers of the installed studies: all files or none.
Imported import_results(const Request& request);

}  // namespace shardtune::importing
