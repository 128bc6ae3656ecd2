#include "generator/import/result_file.hpp"

#include <rapidjson/error/en.h>

#include <algorithm>

#include "core/benchmark_json.hpp"
#include "generator/import/chunk_stream.hpp"
#include "generator/import/field_gatherer.hpp"
#include "generator/import/row_names.hpp"

namespace shardtune::importing {
namespace {

// The figure, or `least` if it is smaller or no number.
double bounded_figure_in(std::string_view text, double least, double most) {
  const double figure = figure_in(text);
  return figure > least ? std::min(figure, most) : least;
}

// Follows {"context": {...}, "benchmarks" or "specializations": [{...}, ...]}.
class ResultEvents : public JsonEvents<ResultEvents> {
 public:
  ResultEvents(FileChunks& chunks, ResultFile& file) : chunks_(chunks), file_(file), names_(file) {}

  void open(bool array) {
    chunks_.end_token();
    const bool gathered = (depth() == 2 && member_ == Member::context) || (in_row_ && member_ == Member::meta);
    if (gatherer_.gathering() || gathered) {
      gatherer_.open(array);
    } else if (depth() == 2) {
      in_rows_ = array && member_ == Member::rows;
      has_rows_ = has_rows_ || in_rows_;
    } else if (depth() == row_depth && in_rows_ && !array) {
      in_row_ = true;
      row_ = {};
      name_.clear();
    }
    member_ = Member::other;
  }

  void close() {
    if (gatherer_.gathering()) {
      gatherer_.close();
      if (gatherer_.gathering()) return;
      if (in_row_) {
        row_.named = names_.row_of(gatherer_.take());
      } else {
        context_ = gatherer_.take();
      }
    } else if (in_row_ && depth() == row_depth) {
      in_row_ = false;
      add_row();
    }
  }

  bool key(std::string_view name) {
    chunks_.end_token();
    if (gatherer_.gathering()) return gatherer_.key(name);
    member_ = Member::other;
    if (in_row_ && depth() == row_depth) {
      member_ = row_member(name);
    } else if (depth() == 1) {
      if (name == "context") member_ = Member::context;
      if (name == "benchmarks" || name == "specializations") member_ = Member::rows;
      file_.is_shard_file = name == "shardtune";
    }
    return !file_.is_shard_file;
  }

  bool value(std::string_view text) {
    if (member_ != Member::other) return row_value(text);
    chunks_.end_token();
    return !gatherer_.gathering() || gatherer_.value(text);
  }

  [[nodiscard]] bool has_rows() const { return has_rows_; }

  // The first of these members that the context has.
  [[nodiscard]] std::string context(std::initializer_list<const char*> paths) const {
    for (const char* path : paths) {
      if (const auto found = context_.find(path); found != context_.end()) return found->second;
    }
    return "";
  }

 private:
  enum class Member {
    other,
    context,
    rows,
    name,
    meta,
    run_type,
    aggregate,
    failed,
    items,
    time,
    unit,
    noise,
    repeats
  };
  static constexpr int row_depth = 3;

  struct OpenRow {
    Reading reading;
    std::optional<Row> named;
    std::optional<Reading::Kind> aggregate;
    double unit = 1e-9;
    bool is_aggregate = false;
    bool failed = false;
  };

  static Member row_member(std::string_view name) {
    if (name == "name") return Member::name;
    if (name == "run_type") return Member::run_type;
    if (name == "repetitions") return Member::repeats;
    if (name == "real_time") return Member::time;
    if (name == "time_unit") return Member::unit;
    if (name == "items_per_second") return Member::items;
    if (name == "aggregate_name") return Member::aggregate;
    if (name == "error_occurred" || name == "skipped") return Member::failed;
    if (name == "noise_percent") return Member::noise;
    return name == "meta" ? Member::meta : Member::other;
  }

  bool row_value(std::string_view text) {
    Reading& reading = row_.reading;
    switch (member_) {
      case Member::name:
        name_ = text;
        break;
      case Member::run_type:
        row_.is_aggregate = text == "aggregate";
        break;
      case Member::aggregate:
        row_.aggregate = aggregate_kind(text);
        break;
      case Member::failed:
        row_.failed = row_.failed || text != "false";
        break;
      case Member::time:
        reading.seconds = figure_in(text);
        break;
      case Member::unit:
        row_.unit = seconds_in_unit(text);
        break;
      case Member::noise:
        reading.noise = static_cast<float>(bounded_figure_in(text, 0, 1e6) / 100);
        break;
      case Member::repeats:
        reading.repetitions = static_cast<std::uint16_t>(bounded_figure_in(text, 1, 6e4));
        break;
      case Member::items:
        reading.items_per_second = figure_in(text);
        reading.has_items = true;
        break;
      default:
        break;
    }
    return true;
  }

  void add_row() {
    std::optional<Row> row = row_.named ? row_.named : names_.row_named(name_);
    if (!row) {
      if (file_.unnamed_rows++ == 0) file_.first_unnamed = name_;
      return;
    }
    Reading::Kind kind = row_.aggregate.value_or(row->reading.kind);
    if (row_.is_aggregate && kind == Reading::Kind::repetition) kind = Reading::Kind::other_aggregate;
    row->reading = row_.reading;
    row->reading.seconds *= row_.unit;
    row->reading.kind = row_.failed ? Reading::Kind::failed : kind;
    file_.rows.push_back(*row);
  }

  FileChunks& chunks_;
  ResultFile& file_;
  RowNames names_;
  FieldGatherer gatherer_;
  Fields context_;
  Member member_ = Member::other;
  bool has_rows_ = false;
  bool in_rows_ = false;
  bool in_row_ = false;
  OpenRow row_;
  std::string name_;
};

}  // namespace

ResultFile read_result_file(const Path& path) {
  FileChunks chunks(path);
  const std::string_view start = chunks.next();
  if (start.starts_with("\x1f\x8b")) fail("is compressed with gzip; unpack it, or pass <(zcat FILE)");
  if (start.substr(0, 4).find('\0', 1) != std::string_view::npos) fail("is not UTF-8 text; save it as that");
  ChunkStream stream{&chunks, start.data(), start.data() + start.size()};
  for (int mark = start.starts_with("\xef\xbb\xbf") ? 3 : 0; mark > 0; --mark) stream.Take();

  ResultFile file;
  ResultEvents events(chunks, file);
  const rapidjson::ParseResult parsed = rapidjson::Reader().Parse<json_flags>(stream, events);
  if (file.is_shard_file) return {.is_shard_file = true};
  file.cut_off = parsed.IsError() && stream.Peek() == '\0';
  if (parsed.IsError() && !file.cut_off) {
    fail("is not valid JSON at byte {}: {}", parsed.Offset(), rapidjson::GetParseError_En(parsed.Code()));
  }
  if (!file.cut_off && !events.has_rows()) {
    fail("is not a result file: it has no array named benchmarks or specializations");
  }
  if (events.context({"settings.dry"}) == "true") fail("is from a dry run, which measures nothing");
  file.architecture = events.context({"hdp_gcn_arch_name", "general.gpu.arch"});
  file.architecture = file.architecture.substr(0, file.architecture.find(':'));
  file.model = events.context({"hdp_name", "general.gpu.name"});
  file.size = events.context({"size", "bytes", "settings.size"});
  const std::string version = events.context({"general.backend.compiler.version"});
  if (!version.empty()) {
    file.compiler = events.context({"general.backend.compiler.name"}) + " " + version.substr(0, version.find(' '));
  }
  return file;
}

}  // namespace shardtune::importing
