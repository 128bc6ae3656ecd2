// Result files of rocPRIM's form, and a folder to import them into.
#pragma once

#include <fmt/ranges.h>

#include "core/json.hpp"
#include "tests/support/project.hpp"

namespace shardtune::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Rows = std::vector<std::string>;

// `fields` and `figures` are JSON members. `cfg` is a JSON value.
inline std::string named_row(const std::string& fields, const std::string& cfg, const std::string& figures,
                             const std::string& suffix = "/manual_time") {
  const std::string name = fmt::format(R"({{"lvl":"device",{},"cfg":{}}}{})", fields, cfg, suffix);
  return fmt::format(R"({{"name": {}, {}}})", json_text(name), figures);
}

inline std::string tile_cfg(int bs, int ipt) { return fmt::format(R"({{"bs":{},"ipt":{}}})", bs, ipt); }
inline const std::string default_cfg = R"("default_config")";

template <class Rate>
std::string rate(Rate items_per_second) {
  return fmt::format(R"("items_per_second": {})", items_per_second);
}

inline std::string transform_of(const std::string& type) { return R"("algo":"transform","value_type":")" + type + '"'; }

// Of device_transform for int, with 4 items per thread.
template <class Rate>
std::string transform_row(int bs, Rate items_per_second, const std::string& more = "") {
  return named_row(transform_of("int"), tile_cfg(bs, 4), rate(items_per_second) + more);
}

inline std::string results_text(const Rows& rows, const std::string& architecture = "gfx90a",
                                const std::string& context = R"("hdp_name": "Test GPU", "size": "1024")") {
  return fmt::format("{{\"context\": {{\"hdp_gcn_arch_name\": \"{}:xnack-\", {}}},\n\"benchmarks\": [\n{}\n]}}\n",
                     architecture, context, fmt::join(rows, ",\n"));
}

inline std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

class Import : public testing::Test {
 protected:
  Path file(const std::string& text) {
    Path path = scratch / fmt::format("results {}.json", ++files_);
    replace_file(path, text);
    return path;
  }

  Finished import_texts(const std::vector<std::string>& texts, Arguments options = {}) {
    options.insert(options.begin(), {"generate", "-p", folder});
    options.emplace_back("-b");
    for (const std::string& text : texts) options.push_back(file(text));
    return tool(options);
  }

  Finished import_rows(const Rows& rows, Arguments options = {}) {
    return import_texts({results_text(rows)}, std::move(options));
  }

  [[nodiscard]] std::string header(const std::string& id = "device_transform") const {
    return std::filesystem::exists(folder / (id + ".hpp")) ? read_file(folder / (id + ".hpp")) : "";
  }

  // The header that these rows alone give, or else what the tool says.
  std::string header_from(const Rows& rows, const std::string& id = "device_transform", Arguments options = {}) {
    std::filesystem::remove_all(folder);
    const Finished finished = import_rows(rows, std::move(options));
    return finished.exit.succeeded() ? header(id) : finished.output;
  }

  // Each case reads "type above most", then f if it is floating, then its algo_regex.
  Arguments fallback(const std::vector<std::string>& cases) {
    Json list = Json::array();
    for (const std::string& one : cases) {
      std::istringstream words(one);
      std::string type;
      std::string floating;
      std::string algorithms;
      int above = 0;
      int most = 0;
      words >> type >> above >> most >> floating >> algorithms;
      list.push_back({{"based_on_type", type},
                      {"sizeof_min_exclusive", above},
                      {"sizeof_max_inclusive", most},
                      {"is_floating_point", floating == "f"}});
      if (!algorithms.empty()) list.back()["algo_regex"] = algorithms;
    }
    return {"-c", file(json_text({{"fallback_cases", list}}))};
  }

  ScratchDirectory scratch;
  Path folder = scratch / "config";

 private:
  int files_ = 0;
};

}  // namespace shardtune::test
