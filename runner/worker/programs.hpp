#pragma once

#include "runner/worker/protocol.hpp"

namespace shardtune::detail {

// Runs the program and returns its wall time in seconds, or throws a Rejection. Either way, nothing that
// it has started is left running.
double time_program(const protocol::Launch& launch);

// Ends the program that is running, all that it has started, and the worker. Any thread may call it.
[[noreturn]] void exit_with_programs();

}  // namespace shardtune::detail
