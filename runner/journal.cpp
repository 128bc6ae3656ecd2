#include "runner/journal.hpp"

#include <map>
#include <sstream>

#include "core/json.hpp"

namespace shardtune {
namespace {

constexpr int journal_version = 1;

// Each line begins with its newline, so one that a kill cut short does not spoil the next.
void append_line(const Path& path, Json line) {
  line["version"] = journal_version;
  append_to_file(path, "\n" + json_text(line));
}

// A damaged line costs only its measurement, which is taken again.
template <class Read>
void read_each(const std::vector<Json>& lines, const char* kind, Read read) {
  for (const Json& line : lines) {
    try {
      if (line.contains(kind) && line.at("version") == journal_version) read(line);
    } catch (const Json::exception&) {
      continue;
    } catch (const Error&) {
      continue;
    }
  }
}

}  // namespace

Journal::Journal(Path path)
    : path_(std::move(path)), lock_(make_folder(path_.parent_path()) / path_.filename() += ".lock") {
  std::istringstream text(std::filesystem::exists(path_) ? read_file(path_) : "");
  for (std::string line; std::getline(text, line);) lines_.push_back(parse_json_or_discard(line));
}

Journal::~Journal() = default;

std::vector<Trial> Journal::trials(const std::string& device) const {
  std::map<Candidate, Trial> latest;
  read_each(lines_, "trial", [&](const Json& line) {
    const Trial trial = line.at("trial");
    if (trial.failure || line.at("device") == device) latest[trial.candidate] = trial;
  });
  std::vector<Trial> trials;
  trials.reserve(latest.size());
  for (auto& [candidate, trial] : latest) trials.push_back(std::move(trial));
  return trials;
}

bool Journal::restore(SlotResult& result, const Candidate& incumbent) const {
  read_each(lines_, "verdict", [&](const Json& line) {
    SlotResult finished = result;
    finished.verdict = line.at("verdict").get<Verdict>();
    if (line.at("key") != result.key || !finished.verdict->stands_against(incumbent)) return;
    line.at("device").get_to(finished.device);
    line.at("trials").get_to(finished.trials);
    line.at("finalists").get_to(finished.finalists);
    line.at("spent").get_to(finished.spent);
    result = std::move(finished);
  });
  return result.verdict.has_value();
}

void Journal::add(const Trial& trial, const std::string& device) const {
  append_line(path_, {{"trial", trial}, {"device", device}});
}

void Journal::add(const SlotResult& result) const {
  Json line = {{"key", result.key},
               {"device", result.device},
               {"trials", result.trials},
               {"finalists", result.finalists},
               {"spent", result.spent}};
  put(line, "verdict", result.verdict);
  append_line(path_, std::move(line));
}

void Journal::clear() const { std::filesystem::remove(path_); }

}  // namespace shardtune
