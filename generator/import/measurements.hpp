#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "core/shard_tally.hpp"
#include "generator/import/library_study.hpp"
#include "generator/import/remarks.hpp"

namespace shardtune::importing {

struct Sample {
  const Candidate* candidate;  // null if its cfg has not the study's fixed values
  const std::string* workload;
  Reading reading;
};

// All that was measured of one study with one architecture and one type or constant for each selector.
struct Group {
  std::vector<Sample> samples;
  std::vector<Verdict> verdicts;      // from shard files
  std::map<std::string, Path> sizes;  // each with a file that has it
  std::set<std::string> compilers;
};

struct ArchitectureResults {
  std::map<std::string, Path> models;  // each with a file that has it
  std::map<std::vector<std::string>, Group> groups;
};

using StudyResults = std::map<std::string, ArchitectureResults>;

// Sorts the rows of any number of files by study, architecture and selectors.
class Measurements {
 public:
  Measurements(const std::vector<LibraryStudy>& studies, Remarks& remarks);

  void add(const Path& path, const ResultFile& file);
  void add(const Path& path, const ShardFile& file);

  // Names the missing shards as gaps. The samples point into this object.
  std::map<const LibraryStudy*, StudyResults> take();

 private:
  struct Subject;
  struct Config;

  const LibraryStudy* study_named(Fields& subject, std::string& unused_cause) const;
  Group& group(const LibraryStudy& study, const Target& target, const std::vector<std::string>& values,
               const Path& path);
  Subject read_subject(const Path& path, const ResultFile& file, Fields fields);
  Config read_config(const Path& path, const LibraryStudy& study, const Fields& fields);

  Remarks& remarks_;
  std::map<std::string, const LibraryStudy*> studies_;
  std::map<const LibraryStudy*, StudyResults> results_;
  std::set<Candidate> candidates_;
  std::set<std::string> workloads_;
  ShardTally shards_;
};

}  // namespace shardtune::importing
