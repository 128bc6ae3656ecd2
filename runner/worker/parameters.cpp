#include "runner/worker/parameters.hpp"

#include <shardtune/detail/runtime.hpp>
#include <utility>

#include "core/causes.hpp"
#include "core/json.hpp"
#include "runner/worker/session.hpp"

namespace shardtune::detail {
namespace {

Json& current_parameters() {
  static Json values = Json::object();
  return values;
}

template <class Fits>
const Json& parameter_as(const char* name, std::string_view wanted, Fits fits) {
  const auto found = current_parameters().find(name);
  if (found == current_parameters().end()) {
    throw Rejection(cause::launch_error, fmt::format("the benchmark reads {}, which is no RUNTIME parameter", name));
  }
  if (!std::invoke(fits, *found)) {
    throw Rejection(cause::launch_error,
                    fmt::format("the benchmark reads {} as {}, but it is {}", name, wanted, json_text(*found)));
  }
  return *found;
}

}  // namespace

void set_parameters(const Json& values) { current_parameters() = values; }

bool boolean_parameter(const char* name) { return parameter_as(name, "a boolean", &Json::is_boolean); }

std::int64_t integer_parameter(const char* name, std::int64_t least, std::uint64_t most) {
  return parameter_as(name, fmt::format("an integer from {} to {}", least, most), [&](const Json& value) {
    return value.is_number_integer() && value.get<std::int64_t>() >= least &&
           std::cmp_less_equal(value.get<std::int64_t>(), most);
  });
}

double real_parameter(const char* name) { return parameter_as(name, "a number", &Json::is_number); }

const char* text_parameter(const char* name) {
  return parameter_as(name, "a text", &Json::is_string).get_ref<const std::string&>().c_str();
}

}  // namespace shardtune::detail
