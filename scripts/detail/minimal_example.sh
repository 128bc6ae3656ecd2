# shellcheck shell=bash
# What the CI steps that try examples/minimal as a user would have in common.
# shellcheck source=scripts/detail/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Puts CMake 4 and Clang in place of the system's CMake and GCC.
use_cmake_4_and_clang() {
  install_apt clang-19
  install_pip cmake==4.1.2
  PATH=$("$root/.deps/python/bin/python" -c 'import cmake; print(cmake.CMAKE_BIN_DIR)'):$PATH
  export CXX=clang++-19
}

# tune_minimal_example FOLDER CMAKE_OPTION...: from a copy out of the tree to a header, a report and a program.
tune_minimal_example() {
  local project=$1 build=$1/build
  shift
  cp -R "$root/examples/minimal" "$project"
  cmake -S "$project" -B "$build" -DCMAKE_BUILD_TYPE=Release "$@"
  cmake --build "$build"
  ctest --test-dir "$build" --output-on-failure --no-tests=error
  for target in regenerate-configs check-configs tuning-report demo; do cmake --build "$build" --target "$target"; done
  "$build/demo" | grep '^sum 10,'
  grep -q '"name":"sum"' "$build/tuning-report.html"
  grep 'of 2 slots' "$build/tuning-report.md"
}
