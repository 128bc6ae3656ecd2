#include "generator/import/row_names.hpp"

#include <algorithm>
#include <array>

#include "generator/import/field_gatherer.hpp"

namespace shardtune::importing {
namespace {

std::uint32_t number_among(std::map<Fields, std::uint32_t>& numbers, std::vector<Fields>& list, Fields fields) {
  const auto [known, added] = numbers.try_emplace(fields, static_cast<std::uint32_t>(list.size()));
  if (added) list.push_back(std::move(fields));
  return known->second;
}

// Of /1024/repeats:3/manual_time, only 1024 says what was measured.
std::string arguments_in(std::string_view suffix) {
  constexpr std::array<std::string_view, 7> settings{
      "manual_time", "real_time", "process_time", "iterations:", "repeats:", "min_time:", "min_warmup_time:"};
  std::string arguments;
  while (!suffix.empty()) {
    const std::string_view part = suffix.substr(0, suffix.find('/', 1));
    const auto is_part = [&](std::string_view setting) { return part.substr(1).starts_with(setting); };
    if (std::ranges::none_of(settings, is_part)) arguments += part;
    suffix.remove_prefix(part.size());
  }
  return arguments;
}

}  // namespace

Reading::Kind aggregate_kind(std::string_view name) {
  if (name == "median") return Reading::Kind::median;
  if (name == "mean") return Reading::Kind::mean;
  return name == "stddev" ? Reading::Kind::deviation : Reading::Kind::other_aggregate;
}

Row RowNames::row_of(Fields fields) {
  Fields config;
  for (auto field = fields.lower_bound("cfg"); field != fields.end() && field->first < "cfg/";) {
    config.insert(fields.extract(field++));
  }
  return {number_among(subjects_, file_.subjects, std::move(fields)),
          number_among(configs_, file_.configs, std::move(config))};
}

std::optional<Row> RowNames::parse(const std::string& name) {
  FieldGatherer gatherer;
  rapidjson::StringStream stream(name.c_str());
  if (rapidjson::Reader().Parse < json_flags | rapidjson::kParseStopWhenDoneFlag > (stream, gatherer).IsError()) {
    return std::nullopt;
  }
  std::string_view suffix = std::string_view(name).substr(stream.Tell());
  Reading::Kind kind = Reading::Kind::repetition;
  for (const std::string_view ending : {"_mean", "_median", "_stddev", "_cv"}) {
    if (!suffix.ends_with(ending)) continue;
    kind = aggregate_kind(ending.substr(1));
    suffix.remove_suffix(ending.size());
  }
  Fields fields = gatherer.take();
  if (std::string arguments = arguments_in(suffix); !arguments.empty()) fields["arguments"] = std::move(arguments);
  Row row = row_of(std::move(fields));
  row.reading.kind = kind;
  return row;
}

std::optional<Row> RowNames::half(Halves& known, std::string_view text, std::string_view before,
                                  std::string_view after) {
  auto found = known.find(text);
  if (found == known.end()) found = known.emplace(text, parse(fmt::format("{}{}{}", before, text, after))).first;
  return found->second;
}

std::optional<Row> RowNames::row_named(std::string_view name) {
  if (!name.starts_with('{')) return std::nullopt;
  if (const std::size_t cut = name.find("cfg\":"); cut != std::string_view::npos && name[cut - 1] == '"') {
    const std::optional<Row> head = half(heads_, name.substr(0, cut - 1), "", "\"cfg\":0}");
    std::optional<Row> tail = half(tails_, name.substr(cut - 1), "{", "");
    if (head && tail && file_.subjects[tail->subject].empty()) {
      tail->subject = head->subject;
      return tail;
    }
  }
  return parse(std::string(name));
}

}  // namespace shardtune::importing
