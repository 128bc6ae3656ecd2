#include "core/shards.hpp"

#include <algorithm>
#include <numeric>
#include <random>

#include "core/regex.hpp"

namespace shardtune {
namespace {

double estimated_candidates(const Space& space) {
  constexpr int countable = 20'000;
  constexpr int samples = 2'000;
  double found = 0;
  if (space.upper_bound() <= countable) {
    space.for_each([&](const Point& /*point*/) { return ++found > 0; });
    return found;
  }
  std::mt19937_64 random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): every node must draw the same points
  for (int i = 0; i < samples; ++i) {
    Point point;
    for (const Parameter& parameter : space.parameters())
      point.push_back(static_cast<int>(random() % parameter.choices.size()));
    found += space.settle(point) == point ? 1 : 0;
  }
  return std::max(found, 0.5) / samples * space.upper_bound();
}

// Each study comes after the one that it follows.
std::vector<const PlannedStudy*> leaders_first(const Plan& plan) {
  std::vector<const PlannedStudy*> order;
  for (const PlannedStudy& planned : plan.studies) {
    std::vector<const PlannedStudy*> chain{&planned};
    std::string names = planned.study.name;
    while (!chain.back()->study.after.empty()) {
      const PlannedStudy* leader = &plan.leader_of(chain.back()->study);
      names += " after " + leader->study.name;
      if (std::ranges::count(chain, leader) > 0) fail("AFTER makes a cycle of studies: {}", names);
      chain.push_back(leader);
    }
    std::copy_if(chain.rbegin(), chain.rend(), std::back_inserter(order),
                 [&](const PlannedStudy* link) { return std::ranges::count(order, link) == 0; });
  }
  return order;
}

void add_slots(const Plan& plan, const Study& study, const Toolchain& toolchain, std::vector<Slot>& slots) {
  const std::vector<Assignment> selected = slots_of(study, toolchain.limits);
  if (selected.empty()) fail("study {}: its constraints leave no slot", study.name);
  for (const Assignment& selectors : selected) {
    Slot& slot = slots.emplace_back();
    slot.study = &study;
    slot.toolchain = &toolchain;
    slot.selectors = selectors;
    if (study.after.empty()) continue;
    if (const auto objection = plan.leader_of(study).study.objection_to_slot(selectors))
      fail("{}: AFTER needs a slot of {} with the same selectors, but there {}", slot.name(), study.after, *objection);
  }
}

void keep_matching(std::vector<Slot>& slots, const std::string& pattern) {
  const std::string example = slots.front().name();
  try {
    const Regex wanted = compile_regex(pattern, Match::anywhere);
    std::erase_if(slots, [&](const Slot& slot) { return !wanted(slot.name()); });
  } catch (const Error& error) {
    fail("SHARDTUNE_SLOTS, '{}', is not a regular expression: {}", pattern, error.what());
  }
  if (slots.empty()) fail("SHARDTUNE_SLOTS, '{}', matches no slot; their names are like '{}'", pattern, example);
}

// A slot and those that follow it are one load.
void assign_shards(std::vector<Slot>& slots, int count) {
  std::map<std::pair<std::string, Assignment>, std::size_t> load_of;
  std::vector<double> loads;
  for (const Slot& slot : slots) {
    const auto leader = load_of.find({slot.study->after, slot.selectors});
    const std::size_t load = leader == load_of.end() ? loads.size() : leader->second;
    if (load == loads.size()) loads.push_back(0);
    loads[load] += slot.cost;
    load_of[{slot.study->name, slot.selectors}] = load;
  }
  const std::vector<int> shards = balance(loads, count);
  for (Slot& slot : slots) slot.shard = shards[load_of.at({slot.study->name, slot.selectors})];
}

}  // namespace

std::string Slot::name() const { return slot_name(study->name, selectors); }

bool is_searched(const Plan& plan, const Slot& slot) {
  // A search would try about this many before it could tell that it is done.
  constexpr double few_enough_to_list = 20;
  // Up to this, being sure of the best is worth more than the time that a search would save.
  constexpr double seconds_cheap_enough_to_list = 8;
  const bool small =
      slot.candidates <= few_enough_to_list || slot.candidates * slot.study->cost <= seconds_cheap_enough_to_list;
  const bool over_budget =
      plan.time_budget > 0 || (plan.budget > 0 && slot.candidates > static_cast<double>(plan.budget));
  return plan.strategy == "guided" && (!small || over_budget);
}

double expected_trials(const Plan& plan, const Slot& slot) {
  if (!is_searched(plan, slot)) return slot.candidates;
  const auto varied = std::ranges::count_if(slot.study->parameters,
                                            [](const Parameter& parameter) { return parameter.choices.size() > 1; });
  return std::min(slot.candidates, static_cast<double>(plan.budget > 0 ? plan.budget : 16 + (6 * varied)));
}

std::vector<int> balance(const std::vector<double>& costs, int shards) {
  std::vector<std::size_t> order(costs.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return costs[i]; });
  std::vector<double> loads(static_cast<std::size_t>(shards));
  std::vector<int> assigned(costs.size());
  for (const std::size_t i : order) {
    const auto lightest = std::ranges::min_element(loads);
    *lightest += costs[i];
    assigned[i] = static_cast<int>(lightest - loads.begin());
  }
  return assigned;
}

std::vector<Slot> planned_slots(const Plan& plan) {
  std::vector<Slot> slots;
  for (const PlannedStudy* planned : leaders_first(plan)) {
    if (planned->toolchain) add_slots(plan, planned->study, *planned->toolchain, slots);
  }
  if (!plan.slots.empty() && !slots.empty()) keep_matching(slots, plan.slots);
  for (Slot& slot : slots) {
    slot.candidates = estimated_candidates(slot.space());
    if (slot.candidates == 0) fail("{}: the constraints leave no candidate", slot.name());
    slot.cost = slot.study->cost * expected_trials(plan, slot);
  }
  assign_shards(slots, plan.shards);
  return slots;
}

}  // namespace shardtune
