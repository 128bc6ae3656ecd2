#pragma once

#include <memory>
#include <string>

#include "core/json_fwd.hpp"

namespace shardtune {

// An inja template: one given by its full path, or a built-in one by its name.
// Templates can include the built-in ones, and call starts_with(text, prefix) and has_word(text, word).
class Template {
 public:
  explicit Template(const std::string& file);
  ~Template();

  [[nodiscard]] std::string render(const Json& data) const;

 private:
  struct Parsed;
  std::unique_ptr<Parsed> parsed_;
};

std::string render(const std::string& template_file, const Json& data);

}  // namespace shardtune
