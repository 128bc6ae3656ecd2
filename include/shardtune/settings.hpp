// Reads a kernel's tuned run-time settings. It stands alone, and needs only C++17 and nlohmann/json.
//
//   int chunk = 64;
//   std::string schedule = "static";
//   std::cerr << shardtune::load_settings("stencil", {{"chunk", chunk}, {"schedule", schedule}});
#pragma once

#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): POSIX has no header for it

namespace shardtune {

struct settings_error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A named variable, which holds its compiled-in value: a bool, an integer, a floating-point number or a std::string.
struct setting {
  template <class T>
  setting(std::string key, T& variable)
      : name(std::move(key)),
        value(variable),
        wanted(description<T>()),
        fits(holds<T>),
        assign([&variable](const nlohmann::json& chosen) { chosen.get_to(variable); }) {}

  std::string name;
  nlohmann::json value;
  std::string wanted;
  bool (*fits)(const nlohmann::json&);
  std::function<void(const nlohmann::json&)> assign;
  std::string source = "compiled in";

 private:
  template <class T>
  static std::string description() {
    if constexpr (std::is_same_v<T, bool>) {
      return "true or false";
    } else if constexpr (std::is_integral_v<T>) {
      using limits = std::numeric_limits<T>;
      return "an integer from " + std::to_string(limits::min()) + " to " + std::to_string(limits::max());
    } else {
      static_assert(std::is_floating_point_v<T> || std::is_same_v<T, std::string>,
                    "a setting is a bool, an integer, a floating-point number or a std::string");
      return std::is_floating_point_v<T> ? "a number" : "a string";
    }
  }

  template <class T>
  static bool holds(const nlohmann::json& json) {
    using limits = std::numeric_limits<T>;
    if constexpr (std::is_same_v<T, bool>) {
      return json.is_boolean();
    } else if constexpr (std::is_integral_v<T>) {
      if (json.is_number_unsigned()) return json.get<std::uint64_t>() <= static_cast<std::uint64_t>(limits::max());
      return json.is_number_integer() && json.get<std::int64_t>() >= static_cast<std::int64_t>(limits::min());
    } else if constexpr (std::is_floating_point_v<T>) {
      return json.is_number() && json >= limits::lowest() && json <= limits::max();
    } else {
      return json.is_string();
    }
  }
};

namespace detail {

inline std::string shown_setting(const nlohmann::json& value) {
  return value.is_structured() ? std::string("an ") + value.type_name()
                               : value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

inline nlohmann::json read_settings_file(const std::string& path) {
  using event = nlohmann::json::parse_event_t;
  std::ifstream file(path, std::ios::binary);
  if (!file) throw settings_error("cannot read " + path + ": " + std::strerror(errno));
  // The library would keep the last of two equal keys, as a careless merge leaves them.
  std::map<int, std::set<std::string>> keys;
  const auto watch = [&](int depth, event seen, const nlohmann::json& parsed) {
    constexpr int deepest = 16;
    if (depth > deepest) throw std::runtime_error("it is nested more than 16 deep");
    if (seen == event::object_start) keys[depth + 1].clear();
    if (seen == event::key && !keys[depth].insert(parsed.get<std::string>()).second) {
      throw std::runtime_error("it has " + shown_setting(parsed) + " twice");
    }
    return true;
  };
  try {
    nlohmann::json kernels = nlohmann::json::parse(file, watch);
    if (!kernels.is_object()) throw std::runtime_error("it must hold an object with an entry for each kernel");
    if (kernels.contains("shardtune") && kernels["shardtune"] != "settings 1") {
      throw std::runtime_error("its format is " + shown_setting(kernels["shardtune"]) + ", not \"settings 1\"");
    }
    return kernels;
  } catch (const std::exception& error) {
    throw settings_error("cannot read " + path + ": " + error.what());
  }
}

// A kernel's settings, while their values are chosen.
struct kernel_settings {
  std::string kernel;
  std::vector<setting> settings;

  setting& find(const std::string& name, const std::string& source) {
    std::string known;
    for (setting& one : settings) {
      if (one.name == name) return one;
      known += (known.empty() ? "" : ", ") + one.name;
    }
    throw settings_error(source + ": " + kernel + " has no setting \"" + name + "\"; it has " + known);
  }

  void choose(setting& one, const nlohmann::json& value, const std::string& source) const {
    if (!one.fits(value)) {
      throw settings_error(source + ": " + one.name + " of " + kernel + " must be " + one.wanted + ", not " +
                           shown_setting(value));
    }
    one.value = value;
    one.source = source;
  }

  void take_file(const std::string& path) {
    const nlohmann::json entry = read_settings_file(path).value(kernel, nlohmann::json::object());
    if (!entry.is_object()) throw settings_error(path + ": the entry of " + kernel + " must be an object");
    for (const auto& member : entry.items()) choose(find(member.key(), path), member.value(), path);
  }

  void take_environment() {
    const std::string prefix = "SHARDTUNE_" + kernel + "__";
    for (char** variable = environ; *variable != nullptr; ++variable) {
      const std::string text = *variable;
      const std::string name = text.substr(0, text.find('='));
      if (name.rfind(prefix, 0) != 0) continue;
      const std::string value = text.substr(name.size() + 1);
      setting& one = find(name.substr(prefix.size()), name);
      const nlohmann::json parsed = nlohmann::json::parse(value, nullptr, false);
      choose(one, one.value.is_string() || parsed.is_discarded() ? nlohmann::json(value) : parsed, name);
    }
  }
};

}  // namespace detail

// Gives each variable the value of the environment variable SHARDTUNE_<kernel>__<name>, else that in the kernel's
// entry in the file, else leaves it. The file is the one that SHARDTUNE_SETTINGS names, else `file`, else none.
// Returns a line for each setting, with its value and where that came from.
// An unknown key, a wrong type or a bad file is a settings_error, and then no variable has changed.
inline std::string load_settings(const std::string& kernel, std::vector<setting> settings, std::string file = "") {
  detail::kernel_settings chosen{kernel, std::move(settings)};
  if (const char* named = std::getenv("SHARDTUNE_SETTINGS"); named != nullptr && *named != '\0') file = named;
  if (!file.empty()) chosen.take_file(file);
  chosen.take_environment();
  std::string dump;
  for (const setting& one : chosen.settings) {
    one.assign(one.value);
    dump += kernel + "." + one.name + " = " + detail::shown_setting(one.value) + " (" + one.source + ")\n";
  }
  return dump;
}

}  // namespace shardtune
