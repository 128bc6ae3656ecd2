#pragma once

// The causes of failure, as files and messages spell them.
namespace shardtune::cause {
inline constexpr const char* compile_error = "compile_error";
inline constexpr const char* launch_error = "launch_error";
inline constexpr const char* crash = "crash";
inline constexpr const char* hang = "hang";
inline constexpr const char* wrong_answer = "wrong_answer";
inline constexpr const char* no_output = "no_output";
inline constexpr const char* senseless_time = "senseless_time";
}  // namespace shardtune::cause
