#pragma once

#include <memory>
#include <vector>

namespace shardtune::search {

// How much a feature is thought to matter before anything is measured.
struct Relevance {
  float joint = 0;  // in combination with the other features
  float alone = 0;  // whatever the other features are
};

// A point as the model sees it. Two values of a feature that are 1 or more apart are simply different.
struct Input {
  std::vector<float> features;
  float expected_cost = 0;
};

struct Datum {
  Input input;
  float cost = 0;
  int origin = 0;  // where it was measured: 0 is the slot that the model is of
};

struct Belief {
  float mean = 0;
  float deviation = 0;

  // By how much the cost is expected to fall below `best`, counting a higher cost as no gain.
  [[nodiscard]] float expected_gain(float best) const;
};

// A Gaussian process over costs of about unit variance. Its covariance has an additive part, which carries what is
// learnt about one parameter across the whole domain, and a product part for the parameters' interplay.
class Model {
 public:
  // The origins from 1 on each have a remoteness: their costs are thought to correlate with the slot's by
  // exp(-remoteness).
  explicit Model(const std::vector<Relevance>& relevances, const std::vector<float>& remotenesses = {});
  Model(Model&&) noexcept;
  Model& operator=(Model&&) noexcept;
  ~Model();

  // Replaces the data, and takes `steps` steps towards the relevances, remotenesses and noise that explain them best.
  void fit(const std::vector<Datum>& data, int steps);

  // Adds one datum of the slot's own, until the next `fit`.
  void suppose(const Input& input, float cost);

  [[nodiscard]] std::vector<Belief> beliefs(const std::vector<Input>& inputs) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shardtune::search
