#pragma once

#include "core/shard_file.hpp"
#include "tests/support/project.hpp"

namespace shardtune::test {

inline Candidate tiled(std::int64_t tile) { return {{"tile", tile}}; }

inline Trial timed(const Candidate& candidate, double milliseconds) {
  return {candidate, {}, {{{milliseconds * 1e-3, milliseconds * 2e-3}, 1}}};
}

// Of the tiles 2 to 16, 2 is the incumbent, 4 does not compile, 8 is not tried and 16 wins.
inline SlotResult slot_result(const std::string& type, double gain, const std::string& message = "too big") {
  return {"demo",
          {{"T", type}},
          "key",
          {"gfx90a", "MI210"},
          "0",
          {"large"},
          Verdict{Verdict::Outcome::replaced, tiled(16), tiled(2), 1e-3, gain, gain, 0.02, true, 3, 1, "Clang 19"},
          "",
          {timed(tiled(2), gain), {tiled(4), Failure{cause::compile_error, message}}, timed(tiled(16), 1)},
          {timed(tiled(16), 1), timed(tiled(2), gain)},
          {30, 1, 2, 7, 0}};
}

inline ShardFile shard_of(std::vector<SlotResult> slots, int shard = 0, int shards = 1) {
  return {shard, shards, std::move(slots), 20, {{"demo", {{{"tile", {2, 4, 8, 16}, ""}}, {1}}}}};
}

// Result files in a folder of their own, and the report on them.
class Results {
 public:
  explicit Results(const std::vector<ShardFile>& files) {
    for (std::size_t i = 0; i < files.size(); ++i)
      replace_file(path(fmt::format("{}.json", i)), shard_file_text(files[i]));
  }

  [[nodiscard]] Path path(const std::string& name) const { return folder_ / name; }
  [[nodiscard]] Finished report() const { return tool({"report", folder_.path(), "-o", folder_.path()}); }

 private:
  ScratchDirectory folder_;
};

inline bool installed(const std::string& program) {
  return run({"", {"sh", "-c", "command -v " + program}}).exit.succeeded();
}

// Markup of HTML, scripts, Markdown and templates.
inline const std::string markup = "</script><!--<img src=x onerror=alert(1)> {{ x }} `` | \\| **b** [a](b) @all\n# h";

}  // namespace shardtune::test
