#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>

#include "generator/import/result_file.hpp"

namespace shardtune::importing {

// Turns rows' names into a subject and a config of the file. A sweep repeats a few hundred of each in every
// combination, so a name is cut in two at its cfg, and each half is parsed only when it is first seen.
class RowNames {
 public:
  explicit RowNames(ResultFile& file) : file_(file) {}

  // A row with the kind that the name's suffix gives, or nothing if the name does not start with a JSON object.
  std::optional<Row> row_named(std::string_view name);

  Row row_of(Fields fields);

 private:
  struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
  };
  using Halves = std::unordered_map<std::string, std::optional<Row>, TextHash, std::equal_to<>>;

  std::optional<Row> parse(const std::string& name);
  std::optional<Row> half(Halves& known, std::string_view text, std::string_view before, std::string_view after);

  ResultFile& file_;
  std::map<Fields, std::uint32_t> subjects_;
  std::map<Fields, std::uint32_t> configs_;
  Halves heads_;
  Halves tails_;
};

// What Google Benchmark calls an aggregate, in aggregate_name or at the end of a name.
Reading::Kind aggregate_kind(std::string_view name);

}  // namespace shardtune::importing
