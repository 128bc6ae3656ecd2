#pragma once

#include <utility>
#include <vector>

#include "core/json_events.hpp"
#include "generator/import/result_file.hpp"

namespace shardtune::importing {

// Gathers one object into Fields. An array's values are joined with commas.
class FieldGatherer : public JsonEvents<FieldGatherer> {
 public:
  void open(bool /*array*/) { starts_.push_back(path_.size()); }
  void close() {
    path_.resize(starts_.back());
    starts_.pop_back();
  }
  bool key(std::string_view name) {
    path_.resize(starts_.back());
    path_.append(path_.empty() ? "" : ".").append(name);
    return true;
  }
  bool value(std::string_view text) {
    bytes_ += path_.size() + text.size() + 1;
    if (bytes_ > most_bytes) fail("has a context or a name larger than the limit of 1 MiB");
    const auto [field, added] = fields_.emplace(path_, text);
    if (!added) field->second.append(",").append(text);
    return true;
  }

  [[nodiscard]] bool gathering() const { return !starts_.empty(); }
  Fields take() {
    bytes_ = 0;
    return std::exchange(fields_, {});
  }

 private:
  static constexpr std::size_t most_bytes = std::size_t{1} << 20;

  Fields fields_;
  std::string path_;
  std::vector<std::size_t> starts_;
  std::size_t bytes_ = 0;
};

}  // namespace shardtune::importing
