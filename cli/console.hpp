#pragma once

#include <functional>
#include <string>

namespace shardtune::cli {

constexpr int wrong_usage = 2;

// One line on standard output, at once, also when that is a pipe.
void print(const std::string& line);
void warn(const std::string& line);

// Runs the whole of a program's work. If that throws, prints the error and gives 1.
int exit_status_of(const std::function<int()>& work);

}  // namespace shardtune::cli
