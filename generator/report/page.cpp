#include "generator/report/page.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/json.hpp"
#include "generator/render.hpp"
#include "generator/report/figures.hpp"

namespace shardtune {
namespace {

Json mean_gains_data(const std::vector<const Verdict*>& verdicts) {
  Json data = Json::object();
  if (const auto mean = mean_gain(verdicts, &Verdict::gain))
    data.update({{"gain", mean->gain}, {"noise", mean->noise}});
  if (const auto mean = mean_gain(verdicts, &Verdict::gain_over_default)) data["gain_over_default"] = mean->gain;
  return data;
}

// The values along a heat map's side: the declared ones unless they are very many, and all that were tried.
std::vector<Value> mapped_values(const Outline::Range& range, const SlotResult& slot) {
  constexpr std::size_t most_untried = 64;
  std::set<Value> values;
  if (range.values.size() <= most_untried) values.insert(range.values.begin(), range.values.end());
  for (const Trial& trial : slot.trials) {
    if (!trial.candidate.empty()) values.insert(trial.candidate.at(range.name));
  }
  return {values.begin(), values.end()};
}

class PageData {
 public:
  Json of(const TuningRun& run) {
    Json data = mean_gains_data(verdicts_of(run));
    data.update({{"gaps", run.gaps}, {"studies", Json::array()}, {"shards", Json::array()}});
    for (const ShardTime& shard : run.shards)
      data["shards"].push_back({{"file", shard.file}, {"seconds", shard.seconds}});
    for (const StudyResults& study : run.studies) {
      Json& listed = data["studies"].emplace_back(mean_gains_data(verdicts_of(study)));
      listed.update({{"name", study.name}, {"target", study.target.describe()}});
      for (const SlotResult& slot : study.slots) listed["slots"].push_back(slot_data(study.outline, slot));
    }
    data["failures"] = std::move(failures_);
    return data;
  }

 private:
  // Many candidates fail alike, and a compiler's message is long.
  std::size_t number_of(const Failure& failure) {
    const auto [found, is_new] = failure_numbers_.try_emplace({failure.cause, failure.message}, failures_.size());
    if (is_new) failures_.push_back(failure);
    return found->second;
  }

  Json trial_data(const Trial& trial, const std::vector<Workload>& workloads, double quantile) {
    if (trial.failure) return {{"failure", number_of(*trial.failure)}};
    return {{"ns", std::round(trial.score(workloads, quantile) * 1e11) / 100}};
  }

  Json slot_data(const Outline& outline, const SlotResult& slot) {
    Json data = {{"name", short_slot_name(slot.study, slot.slot)}, {"error", slot.error}, {"spent", slot.spent}};
    for (const char* list : {"axes", "trials", "finalists", "edges"}) data[list] = Json::array();
    if (slot.verdict) {
      data.update(Json(*slot.verdict));
      data.erase("sources");
      data.update({{"winner", describe(slot.verdict->winner)}, {"incumbent", describe(slot.verdict->incumbent)}});
    }
    for (const Edge& edge : edges_of(outline, slot))
      data["edges"].push_back({{"parameter", edge.parameter}, {"value", spell(edge.value)}, {"highest", edge.highest}});

    std::vector<std::vector<Value>> axes;
    for (const Outline::Range& range : outline.parameters) {
      Json& axis = data["axes"].emplace_back(Json{{"name", range.name}, {"values", Json::array()}});
      for (const Value& value : axes.emplace_back(mapped_values(range, slot))) axis["values"].push_back(spell(value));
    }
    std::vector<Workload> workloads;
    workloads.reserve(outline.weights.size());
    for (const double weight : outline.weights) workloads.push_back({"", {}, weight});
    for (const Trial& trial : slot.trials) {
      // A loser has too few samples for a median to shed the noise.
      Json& listed = data["trials"].emplace_back(trial_data(trial, workloads, 0));
      for (std::size_t i = 0; i < axes.size() && !trial.candidate.empty(); ++i) {
        const Value& value = trial.candidate.at(outline.parameters[i].name);
        listed["at"].push_back(std::ranges::lower_bound(axes[i], value) - axes[i].begin());
      }
      if (slot.verdict && trial.candidate == slot.verdict->winner) listed["winner"] = true;
      if (slot.verdict && trial.candidate == slot.verdict->incumbent) listed["incumbent"] = true;
    }
    for (const Trial& trial : slot.finalists)
      data["finalists"].emplace_back(trial_data(trial, workloads, 0.5))["name"] = describe(trial.candidate);
    return data;
  }

  Json failures_ = Json::array();
  std::map<std::pair<std::string, std::string>, std::size_t> failure_numbers_;
};

// Without a '<', nothing in the data can end the element that holds it.
std::string script_text(const Json& data) {
  std::string text;
  for (const char c : json_text(data)) c == '<' ? text += "\\u003c" : text += c;
  return text;
}

}  // namespace

std::string report_page(const TuningRun& run) {
  const Path folder = data_directory() / "templates" / "report";
  return render("report/page.html.inja",
                {{"data", script_text(PageData().of(run))},
                 {"style", read_file(folder / "page.css")},
                 {"script", read_file(folder / "elements.js") + read_file(folder / "heat_map.js") +
                                read_file(folder / "page.js")}});
}

}  // namespace shardtune
