#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runner/search/table.hpp"

namespace shardtune::search {

struct ReplayOptions {
  std::size_t budget = 0;
  std::uint64_t seed = 0;
  std::size_t batch = 4;
  std::vector<Precedent> precedents;
};

// A guided search that looked its times up.
struct Replay {
  std::vector<std::size_t> rows;  // in the order asked for

  // After how many rows a tuning run would have ended by itself, if within the budget.
  std::optional<std::size_t> stops_after;
};

// Spends the whole budget, or the whole table.
Replay replay(const Table& table, const ReplayOptions& options);

// The replay, and the best of the rows that it asked for.
std::string replay_json(const Table& table, const Replay& replay);

}  // namespace shardtune::search
