#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace shardtune {

// A fault that the user can mend. Its text names the file, the thing and what to do.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <class... Arguments>
[[noreturn]] void fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  throw Error(fmt::format(format, std::forward<Arguments>(arguments)...));
}

}  // namespace shardtune
