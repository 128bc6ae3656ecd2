#include "runner/search/replay.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "runner/search/guided_search.hpp"

namespace shardtune::search {

Replay replay(const Table& table, const ReplayOptions& options) {
  GuidedSearch search(domain_of(table), options.seed, {.precedents = options.precedents});
  Replay result;
  while (result.rows.size() < options.budget) {
    const std::vector<Point> round = search.propose(std::min(options.batch, options.budget - result.rows.size()));
    if (round.empty()) break;
    for (const Point& point : round) {
      result.rows.push_back(table.row_at.at(point));
      search.observe(point, table.rows[result.rows.back()].seconds);
    }
    if (!result.stops_after && !search.worth_continuing()) result.stops_after = result.rows.size();
  }
  return result;
}

std::string replay_json(const Table& table, const Replay& replay) {
  Json json{{"rows", replay.rows}};
  put(json, "stops_after", replay.stops_after);
  std::optional<std::size_t> best;
  for (const std::size_t row : replay.rows) {
    const std::optional<double>& seconds = table.rows[row].seconds;
    if (seconds && (!best || seconds < table.rows[*best].seconds)) best = row;
  }
  if (!best) return json_text(json);
  Candidate candidate;
  for (std::size_t i = 0; i < table.names.size(); ++i) {
    candidate[table.names[i]] = table.values[i][table.rows[*best].point[i]];
  }
  json["best"] = {{"row", *best}, {"candidate", candidate}};
  return json_text(json);
}

}  // namespace shardtune::search
