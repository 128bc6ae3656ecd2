#include "core/benchmark_json.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>

#include <charconv>
#include <cmath>

#include "core/json_events.hpp"

namespace shardtune {
namespace {

class BenchmarkRowEvents : public JsonEvents<BenchmarkRowEvents> {
 public:
  void open(bool /*array*/) {
    if (in_row()) rows.emplace_back();
  }
  void close() {}
  bool key(std::string_view name) {
    if (depth() == 1) in_rows_ = name == "benchmarks";
    key_ = name;
    return true;
  }
  bool value(std::string_view text) {
    if (in_row()) rows.back()[key_] = text;
    return true;
  }

  std::vector<BenchmarkRow> rows;

 private:
  [[nodiscard]] bool in_row() const { return in_rows_ && depth() == 3; }

  bool in_rows_ = false;
  std::string key_;
};

}  // namespace

std::vector<BenchmarkRow> read_benchmark_rows(const Path& path) {
  const std::string text = read_file(path);
  rapidjson::MemoryStream bytes(text.data(), text.size());
  rapidjson::EncodedInputStream<rapidjson::UTF8<>, rapidjson::MemoryStream> stream(bytes);
  BenchmarkRowEvents events;
  try {
    const rapidjson::ParseResult parsed = rapidjson::Reader().Parse<json_flags>(stream, events);
    if (parsed.IsError())
      fail("is not valid JSON at byte {}: {}", parsed.Offset(), rapidjson::GetParseError_En(parsed.Code()));
  } catch (const Error& error) {
    fail("{}: {}", path.string(), error.what());
  }
  return std::move(events.rows);
}

double figure_in(std::string_view text) {
  double figure = NAN;
  return std::from_chars(text.begin(), text.end(), figure).ptr == text.end() ? figure : NAN;
}

double seconds_in_unit(std::string_view unit) {
  return unit == "ns" ? 1e-9 : unit == "us" ? 1e-6 : unit == "ms" ? 1e-3 : unit == "s" ? 1 : NAN;
}

}  // namespace shardtune
