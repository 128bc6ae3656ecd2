#include "runner/final.hpp"

#include <algorithm>
#include <random>

#include "core/statistics.hpp"

namespace shardtune {
namespace {

constexpr int rounds_per_block = 8;
constexpr int blocks_to_crown = 3;
constexpr int most_blocks = 16;

class Final {
 public:
  Final(const std::vector<Candidate>& finalists, const Stakes& stakes, const std::vector<Workload>& workloads)
      : stakes_(stakes), workloads_(workloads) {
    for (const Candidate& candidate : finalists)
      trials_.push_back({candidate, {}, std::vector<Timing>(workloads.size())});
    for (Trial& trial : trials_) running_.push_back(&trial);
  }

  // Each round times everyone once, in a new order. The last also checks the answers.
  void run_block(const Sampler& sample) {
    std::vector<Trial*> order = running_;
    std::vector<Take> takes;
    for (std::size_t workload = 0; workload < workloads_.size(); ++workload) {
      for (int round = 1; round <= rounds_per_block; ++round) {
        std::ranges::shuffle(order, random_);
        for (Trial* trial : order) takes.push_back({trial, workload, 1, round == rounds_per_block});
      }
    }
    sample(takes);
    std::erase_if(running_, [](const Trial* trial) { return trial->failure.has_value(); });
  }

  // The default stays in, so that the gain over it is known.
  void drop_the_beaten() {
    std::vector<Trial*> left = running_;
    std::erase_if(left, [&, holder = incumbent(), leader = best_challenger()](const Trial* trial) {
      if (stakes_.is_baseline(trial->candidate)) return false;
      if (holder != nullptr && !may_win(*holder, *trial)) return true;
      const bool outrun = leader != nullptr && compare(*leader, *trial).high < 1;
      if (outrun) outrun_.insert(trial);
      return outrun;
    });
    running_ = std::move(left);
  }

  [[nodiscard]] bool open() const { return !doubts().empty(); }

  [[nodiscard]] const Trial* best_challenger() const {
    const Trial* holder = incumbent();
    const Trial* best = nullptr;
    for (const Trial* trial : running_) {
      const bool qualifies = holder == nullptr || (beats(compare(*holder, *trial), stakes_.min_gain()) &&
                                                   !slower_somewhere(*holder, *trial, &Speedup::median));
      if (trial != holder && qualifies && (best == nullptr || compare(*best, *trial).median > 1)) best = trial;
    }
    return best;
  }

  [[nodiscard]] FinalResult result() const {
    const Trial* holder = incumbent();
    const Trial* challenger = best_challenger();
    const Trial* winner = challenger != nullptr ? challenger : holder;
    if (winner == nullptr) return {std::nullopt, trials_};

    Verdict verdict{Verdict::Outcome::replaced, winner->candidate, stakes_.incumbent, median(scores(*winner))};
    verdict.checked = winner->checked;
    if (holder != nullptr) verdict.gain = compare(*holder, *winner).median;
    if (const Trial* standard = find(stakes_.default_candidate))
      verdict.gain_over_default = compare(*standard, *winner).median;
    if (challenger != nullptr && holder != nullptr) {
      verdict.noise = compare(*holder, *winner).noise();
    } else {
      const std::vector<double> own = scores(*winner);
      verdict.noise = speedup(own, std::vector(own.size(), 1.0)).noise();
    }
    if (challenger == nullptr) {
      const bool noisy =
          std::ranges::any_of(doubts(), [&](const Speedup& doubt) { return doubt.noise() > stakes_.min_gain(); });
      verdict.outcome = noisy ? Verdict::Outcome::too_noisy : Verdict::Outcome::kept;
    }
    return {verdict, trials_, challenger == nullptr ? in_the_way(*holder) : std::set<Candidate>()};
  }

 private:
  // They took all the places, or one of them led long enough for another challenger to be dropped.
  [[nodiscard]] std::set<Candidate> in_the_way(const Trial& holder) const {
    std::set<Candidate> barred;
    bool all_barred = true;
    for (const Trial& trial : trials_) {
      if (stakes_.is_baseline(trial.candidate) || trial.failure || outrun_.contains(&trial)) continue;
      const bool faster = compare(holder, trial).median >= 1 + stakes_.min_gain();
      if (faster && slower_somewhere(holder, trial, &Speedup::median)) {
        barred.insert(trial.candidate);
      } else {
        all_barred = false;
      }
    }
    if (!all_barred && outrun_.empty()) barred.clear();
    return barred;
  }

  [[nodiscard]] const Trial* find(const Candidate& candidate) const {
    const auto found = std::ranges::find(running_, candidate, &Trial::candidate);
    return found == running_.end() ? nullptr : *found;
  }

  [[nodiscard]] const Trial* incumbent() const { return find(stakes_.incumbent); }

  [[nodiscard]] std::vector<double> scores(const Trial& trial) const {
    std::vector<double> by_round;
    for (std::size_t round = 0; round < trial.timings[0].seconds.size(); ++round) {
      std::vector<double> times;
      times.reserve(trial.timings.size());
      for (const Timing& timing : trial.timings) times.push_back(timing.seconds[round]);
      by_round.push_back(score(workloads_, times));
    }
    return by_round;
  }

  [[nodiscard]] Speedup compare(const Trial& baseline, const Trial& trial) const {
    return speedup(scores(baseline), scores(trial));
  }

  [[nodiscard]] bool slower_somewhere(const Trial& holder, const Trial& trial, double Speedup::* estimate) const {
    return stakes_.loses_somewhere(holder, find(stakes_.default_candidate), [&](const Trial& baseline, std::size_t i) {
      return 1 / speedup(baseline.timings[i].seconds, trial.timings[i].seconds).*estimate;
    });
  }

  [[nodiscard]] bool may_win(const Trial& holder, const Trial& trial) const {
    return compare(holder, trial).high >= 1 + stakes_.min_gain() && !slower_somewhere(holder, trial, &Speedup::high);
  }

  // The challengers that could still turn out to beat the incumbent.
  [[nodiscard]] std::vector<Speedup> doubts() const {
    std::vector<Speedup> open;
    const Trial* holder = incumbent();
    for (const Trial* trial : running_) {
      if (holder != nullptr && trial != holder && may_win(*holder, *trial)) open.push_back(compare(*holder, *trial));
    }
    return open;
  }

  const Stakes& stakes_;
  const std::vector<Workload>& workloads_;
  std::vector<Trial> trials_;
  std::vector<Trial*> running_;
  std::set<const Trial*> outrun_;  // dropped only for being slower than another challenger
  std::mt19937 random_;            // NOLINT(cert-msc32-c,cert-msc51-cpp): only spreads drift over the finalists
};

}  // namespace

FinalResult hold_final(const std::vector<Candidate>& finalists, const Stakes& stakes,
                       const std::vector<Workload>& workloads, const Sampler& sample) {
  Final final(finalists, stakes, workloads);
  for (int blocks = 1; blocks <= most_blocks; ++blocks) {
    final.run_block(sample);
    if (final.best_challenger() != nullptr ? blocks >= blocks_to_crown : !final.open()) break;
    final.drop_the_beaten();
  }
  return final.result();
}

}  // namespace shardtune
