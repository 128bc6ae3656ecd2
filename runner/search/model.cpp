#include "runner/search/model.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace shardtune::search {
namespace {

using Array = Eigen::ArrayXf;
using Matrix = Eigen::MatrixXf;
using Vector = Eigen::VectorXf;
using Eigen::Index;

constexpr float offset_variance = 1;
constexpr float usual_noise = 0.04F;
constexpr float least_noise = 0.002F;  // keeps the covariance positive definite in single precision

// Of the normal prior on each setting's logarithm. A few dozen data cannot be trusted to move the settings far.
constexpr float prior_precision = 1.6F;
constexpr float first_step = 0.25F;

template <class Column>
auto distances(const Column& column, float value) {
  return (column.array() - value).abs().min(1.0F);
}

}  // namespace

struct Model::State {
  Index width;
  Array trends;

  // The joint relevances, those alone, the variance of the product part, and the noise.
  Array settings;
  Array log_prior;

  Matrix known;  // a row per datum
  Vector residuals;
  Eigen::LLT<Matrix> factor;
  Vector weights;

  [[nodiscard]] float amplitude() const { return settings[2 * width]; }
  [[nodiscard]] float own_variance() const { return offset_variance + settings.segment(width, width + 1).sum(); }

  [[nodiscard]] Matrix rows_of(const std::vector<Input>& inputs) const {
    Matrix rows(std::ssize(inputs), width);
    for (Index i = 0; i < rows.rows(); ++i) {
      for (Index k = 0; k < width; ++k) rows(i, k) = inputs[i].features[k];
    }
    return rows;
  }

  // Between each row and each datum. `product` receives the product part by itself.
  Matrix covariance(const Matrix& rows, Matrix* product = nullptr) const {
    Matrix result(rows.rows(), known.rows());
    Array joint(rows.rows()), sum(rows.rows()), apart(rows.rows());
    const float shared = own_variance() - amplitude();
    for (Index j = 0; j < known.rows(); ++j) {
      joint.setZero();
      sum.setConstant(shared);
      for (Index k = 0; k < width; ++k) {
        apart = distances(rows.col(k), known(j, k));
        joint -= settings[k] * apart;
        sum -= settings[width + k] * apart;
        if (trends[k] > 0) sum += trends[k] * known(j, k) * rows.col(k).array();
      }
      joint = amplitude() * joint.exp();
      result.col(j) = joint + sum;
      if (product != nullptr) product->col(j) = joint;
    }
    return result;
  }

  void condition(Matrix* product = nullptr) {
    Matrix own = covariance(known, product);
    own.diagonal().array() += settings[2 * width + 1] + least_noise;
    factor.compute(own);
    weights = solve(residuals);
  }

  // Vectors too go through the matrix solver, as each solver that Eigen instantiates costs seconds to compile.
  [[nodiscard]] Matrix solve(Matrix right) const {
    factor.solveInPlace(right);
    return right;
  }

  // Of the log posterior, by the logarithm of each setting.
  Array gradient() {
    const Index count = known.rows();
    Matrix product(count, count);
    condition(&product);
    const Matrix inverse = solve(Matrix::Identity(count, count));
    Array slope = Array::Zero(settings.size());
    Array pull(count), product_pull(count), apart(count);
    for (Index j = 0; j < count; ++j) {
      pull = (weights[j] * weights.array() - inverse.col(j).array()) / 2;
      product_pull = pull * product.col(j).array();
      for (Index k = 0; k < width; ++k) {
        apart = distances(known.col(k), known(j, k));
        slope[k] -= (product_pull * apart).sum();
        slope[width + k] -= (pull * apart).sum();
      }
      slope.segment(width, width) += pull.sum();
      slope[2 * width] += product_pull.sum() / amplitude();
      slope[2 * width + 1] += pull[j];
    }
    for (Index k = 0; k < slope.size(); ++k) {
      slope[k] = slope[k] * settings[k] - (std::log(settings[k]) - log_prior[k]) * prior_precision;
    }
    return slope;
  }

  // Follows only the gradient's signs, which needs neither a line search nor a scale.
  void learn(int steps) {
    std::vector<float> strides(settings.size(), 0);
    for (int step = 0; step < steps; ++step) {
      const Array slope = gradient();
      for (Index k = 0; k < slope.size(); ++k) {
        float& stride = strides[k];
        stride = step == 0 ? std::copysign(first_step, slope[k]) : stride * (stride * slope[k] < 0 ? -0.5F : 1.2F);
        settings[k] *= std::exp(stride);
      }
    }
  }

  [[nodiscard]] std::vector<float> means(const std::vector<Input>& inputs, const Matrix& covariances) const {
    Array sum = Array::Zero(covariances.rows());
    for (Index j = 0; j < known.rows(); ++j) sum += weights[j] * covariances.col(j).array();
    std::vector<float> result;
    for (Index i = 0; i < sum.size(); ++i) result.push_back(inputs[i].expected_cost + sum[i]);
    return result;
  }
};

float Belief::expected_gain(float best) const {
  using std::numbers::inv_sqrtpi, std::numbers::sqrt2;
  const double z = (best - mean) / deviation;
  return static_cast<float>(deviation * (z * std::erfc(-z / sqrt2) / 2 + std::exp(-z * z / 2) * inv_sqrtpi / sqrt2));
}

Model::Model(const std::vector<Relevance>& relevances) : state_(std::make_unique<State>()) {
  State& state = *state_;
  const Index width = state.width = std::ssize(relevances);
  state.trends.resize(width);
  state.settings.resize(2 * width + 2);
  for (Index k = 0; k < width; ++k) {
    state.settings[k] = relevances[k].joint;
    state.settings[width + k] = relevances[k].alone;
    state.trends[k] = relevances[k].trend;
  }
  state.settings[2 * width] = 1;
  state.settings[2 * width + 1] = usual_noise;
  state.log_prior = state.settings.log();
}

Model::Model(Model&&) noexcept = default;
Model& Model::operator=(Model&&) noexcept = default;
Model::~Model() = default;

void Model::fit(const std::vector<Input>& inputs, const std::vector<float>& costs, int steps) {
  State& state = *state_;
  state.known = state.rows_of(inputs);
  state.residuals.resize(state.known.rows());
  for (Index i = 0; i < state.known.rows(); ++i) state.residuals[i] = costs[i] - inputs[i].expected_cost;
  state.learn(steps);
  state.condition();
}

void Model::suppose(const Input& input, float cost) {
  State& state = *state_;
  const Index count = state.known.rows();
  state.known.conservativeResize(count + 1, state.width);
  for (Index k = 0; k < state.width; ++k) state.known(count, k) = input.features[k];
  state.residuals.conservativeResize(count + 1);
  state.residuals[count] = cost - input.expected_cost;
  state.condition();
}

std::vector<float> Model::means(const std::vector<Input>& inputs) const {
  return state_->means(inputs, state_->covariance(state_->rows_of(inputs)));
}

std::vector<Belief> Model::beliefs(const std::vector<Input>& inputs) const {
  if (inputs.empty()) return {};
  const State& state = *state_;
  const Matrix rows = state.rows_of(inputs);
  Matrix covariances = state.covariance(rows);
  const std::vector<float> means = state.means(inputs, covariances);

  Array variances = Array::Constant(rows.rows(), state.own_variance());
  for (Index k = 0; k < state.width; ++k) variances += state.trends[k] * rows.col(k).array().square();
  state.factor.matrixU().solveInPlace<Eigen::OnTheRight>(covariances);
  for (Index j = 0; j < covariances.cols(); ++j) variances -= covariances.col(j).array().square();

  std::vector<Belief> beliefs;
  for (Index i = 0; i < rows.rows(); ++i) beliefs.push_back({means[i], std::sqrt(std::max(variances[i], 1e-6F))});
  return beliefs;
}

std::vector<Relevance> Model::relevances() const {
  const State& state = *state_;
  std::vector<Relevance> result;
  for (Index k = 0; k < state.width; ++k) {
    result.push_back({state.settings[k], state.settings[state.width + k], state.trends[k]});
  }
  return result;
}

}  // namespace shardtune::search
