#include "runner/search/model.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace shardtune::search {
namespace {

using Array = Eigen::ArrayXf;
using Matrix = Eigen::MatrixXf;
using Eigen::Index;

constexpr float offset_variance = 1;  // each origin has a level of its own
constexpr float usual_noise = 0.04F;
constexpr float least_noise = 0.002F;  // keeps the covariance positive definite in single precision

// Of the normal prior on each setting's logarithm. A few dozen data cannot be trusted to move the settings far.
constexpr float prior_precision = 1.6F;
constexpr float first_step = 0.25F;

// Of a feature, from each of the last `count` rows to a value.
auto distances(const Matrix& rows, Index count, Index feature, float value) {
  return (rows.col(feature).tail(count).array() - value).abs().min(1.0F);
}

}  // namespace

struct Model::State {
  Index width;

  // The joint relevances, those alone, the variance of the product part, the noise, and each origin's remoteness.
  Array settings;
  Array log_prior;

  Matrix known;  // a row per datum
  std::vector<int> origins;
  Matrix residuals;  // one row
  Matrix factor;     // Cholesky's, of the data's covariance, on and below the diagonal
  Matrix weights;    // the residuals, whitened

  [[nodiscard]] Index amplitude() const { return 2 * width; }
  [[nodiscard]] Index noise() const { return 2 * width + 1; }
  [[nodiscard]] Index remoteness(int origin) const { return 2 * width + 2 + origin; }
  [[nodiscard]] float own_variance() const { return offset_variance + settings.segment(width, width + 1).sum(); }

  void append(const Input& input, float cost, int origin) {
    const Index row = std::ssize(origins);
    origins.push_back(origin);
    for (Index k = 0; k < width; ++k) known(row, k) = input.features[k];
    residuals(0, row) = cost - input.expected_cost;
  }

  // Each origin, the slot too, is a blurred copy of one common landscape, so that many alike do not make a certainty.
  [[nodiscard]] float correlation(int a, int b) const {
    return a == b ? 1 : std::exp(-settings[remoteness(a)] - settings[remoteness(b)]);
  }

  // The covariance of a datum with the last rows, were all of one origin, and its product part alone.
  void compare(Index datum, const Matrix& rows, Array& whole, Array& product) const {
    const Index count = whole.size();
    Array apart(count);
    whole.setConstant(settings.segment(width, width).sum());
    product.setZero(count);
    for (Index k = 0; k < width; ++k) {
      apart = distances(rows, count, k, known(datum, k));
      product -= settings[k] * apart;
      whole -= settings[width + k] * apart;
    }
    product = settings[amplitude()] * product.exp();
    whole += product;
  }

  // Makes rows of covariances with the data independent. Each solver or product that Eigen instantiates costs seconds
  // to compile, so this file keeps to the two that its Cholesky decomposition uses anyway.
  [[nodiscard]] Matrix whitened(Matrix rows) const {
    factor.transpose().triangularView<Eigen::Upper>().solveInPlace<Eigen::OnTheRight>(rows);
    return rows;
  }

  // The whitened covariances of points of the slot with the data.
  [[nodiscard]] Matrix links(const std::vector<Input>& inputs) const {
    Matrix rows(std::ssize(inputs), width);
    for (Index i = 0; i < rows.rows(); ++i) {
      for (Index k = 0; k < width; ++k) rows(i, k) = inputs[i].features[k];
    }
    Matrix result(rows.rows(), known.rows());
    Array whole(rows.rows()), product;
    for (Index j = 0; j < known.rows(); ++j) {
      compare(j, rows, whole, product);
      result.col(j) = correlation(0, origins[j]) * whole + (origins[j] == 0 ? offset_variance : 0);
    }
    return whitened(std::move(result));
  }

  // Of the data's covariance, a column from the diagonal down.
  struct Column {
    Array correlations, whole, product;
  };

  std::vector<Column> factorize() {
    const Index count = known.rows();
    std::vector<Column> columns(count);
    Array correlations(count), offsets(count);
    factor.setZero(count, count);
    for (Index j = 0; j < count; ++j) {
      for (Index i = j; i < count && (j == 0 || origins[j] != origins[j - 1]); ++i) {
        correlations[i] = correlation(origins[i], origins[j]);
        offsets[i] = origins[i] == origins[j] ? offset_variance : 0;
      }
      Column& column = columns[j];
      column.correlations = correlations.tail(count - j);
      column.whole.resize(count - j);
      compare(j, known, column.whole, column.product);
      factor.col(j).tail(count - j) = column.correlations * column.whole + offsets.tail(count - j);
      factor(j, j) += settings[noise()] + least_noise;
    }
    factor = Eigen::LLT<Matrix>(factor).matrixLLT();
    weights = whitened(residuals);
    return columns;
  }

  // Of the log posterior, by the logarithm of each setting.
  Array gradient() {
    const Index count = known.rows();
    const std::vector<Column> columns = factorize();
    const Matrix root = whitened(Matrix::Identity(count, count));
    Matrix inverse = Matrix::Zero(count, count);
    inverse.selfadjointView<Eigen::Lower>().rankUpdate(root);
    Array solution = Array::Zero(count);
    for (Index j = 0; j < count; ++j) solution += weights(0, j) * root.col(j).array();

    Array slope = Array::Zero(settings.size());
    Array pull, product_pull, apart;
    for (Index j = 0; j < count; ++j) {
      const Index below = count - j;
      const Column& column = columns[j];
      pull = column.correlations * (solution[j] * solution.tail(below) - inverse.col(j).tail(below).array());
      pull[0] /= 2;  // the others also stand for their mirror images
      product_pull = pull * column.product;
      for (Index k = 0; k < width; ++k) {
        apart = distances(known, below, k, known(j, k));
        slope[k] -= (product_pull * apart).sum();
        slope[width + k] -= (pull * apart).sum();
      }
      slope.segment(width, width) += pull.sum();
      slope[amplitude()] += product_pull.sum() / settings[amplitude()];
      slope[noise()] += pull[0];
      for (Index i = 1; i < below; ++i) {
        if (origins[j + i] == origins[j]) continue;
        for (const int origin : {origins[j], origins[j + i]}) slope[remoteness(origin)] -= pull[i] * column.whole[i];
      }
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
};

float Belief::expected_gain(float best) const {
  using std::numbers::inv_sqrtpi, std::numbers::sqrt2;
  const double z = (best - mean) / deviation;
  return static_cast<float>(deviation * (z * std::erfc(-z / sqrt2) / 2 + std::exp(-z * z / 2) * inv_sqrtpi / sqrt2));
}

Model::Model(const std::vector<Relevance>& relevances, const std::vector<float>& remotenesses)
    : state_(std::make_unique<State>()) {
  State& state = *state_;
  const Index width = state.width = std::ssize(relevances);
  state.settings.resize(state.remoteness(1) + std::ssize(remotenesses));
  for (Index k = 0; k < width; ++k) {
    state.settings[k] = relevances[k].joint;
    state.settings[width + k] = relevances[k].alone;
  }
  state.settings[state.amplitude()] = 1;
  state.settings[state.noise()] = usual_noise;
  // The common landscape starts half way between the slot and the nearest other origin.
  const float own = (remotenesses.empty() ? 1 : std::ranges::min(remotenesses)) / 2;
  state.settings[state.remoteness(0)] = own;
  for (int i = 0; i < std::ssize(remotenesses); ++i) state.settings[state.remoteness(i + 1)] = remotenesses[i] - own;
  state.log_prior = state.settings.log();
}

Model::Model(Model&&) noexcept = default;
Model& Model::operator=(Model&&) noexcept = default;
Model::~Model() = default;

void Model::fit(const std::vector<Datum>& data, int steps) {
  State& state = *state_;
  state.origins.clear();
  state.known.resize(std::ssize(data), state.width);
  state.residuals.resize(1, std::ssize(data));
  for (const Datum& datum : data) state.append(datum.input, datum.cost, datum.origin);
  state.learn(steps);
  state.factorize();
}

void Model::suppose(const Input& input, float cost) {
  State& state = *state_;
  const Index count = state.known.rows();
  const Matrix link = state.links({input});
  state.factor.conservativeResize(count + 1, count + 1);
  float variance = state.own_variance();
  for (Index j = 0; j < count; ++j) {
    state.factor(count, j) = link(0, j);
    variance -= link(0, j) * link(0, j);
  }
  state.factor(count, count) = std::sqrt(std::max(variance, 0.0F) + state.settings[state.noise()] + least_noise);
  state.known.conservativeResize(count + 1, state.width);
  state.residuals.conservativeResize(1, count + 1);
  state.append(input, cost, 0);
  state.weights = state.whitened(state.residuals);
}

std::vector<Belief> Model::beliefs(const std::vector<Input>& inputs) const {
  if (inputs.empty()) return {};
  const State& state = *state_;
  const Matrix links = state.links(inputs);
  Array means = Array::Zero(links.rows());
  Array variances = Array::Constant(links.rows(), state.own_variance());
  for (Index j = 0; j < links.cols(); ++j) {
    means += state.weights(0, j) * links.col(j).array();
    variances -= links.col(j).array().square();
  }
  std::vector<Belief> beliefs;
  for (Index i = 0; i < links.rows(); ++i) {
    beliefs.push_back({inputs[i].expected_cost + means[i], std::sqrt(std::max(variances[i], 1e-6F))});
  }
  return beliefs;
}

}  // namespace shardtune::search
