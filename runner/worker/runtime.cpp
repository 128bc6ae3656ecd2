#include <fmt/format.h>

#include <shardtune/benchmark.hpp>

#include "core/causes.hpp"
#include "runner/worker/session.hpp"

namespace shardtune {
namespace detail {
namespace {

void require_right(device& device, std::initializer_list<comparison> outputs) {
  int number = 0;
  for (const comparison& output : outputs) {
    const findings found = device.compare(output);
    ++number;
    if (found.overrun != 0)
      throw Rejection(cause::wrong_answer, fmt::format("wrote past the end of output {}", number));
    if (found.first_wrong_byte == findings::none) continue;
    if (found.written == 0) throw Rejection(cause::no_output, fmt::format("wrote nothing to output {}", number));
    throw Rejection(cause::wrong_answer,
                    fmt::format("output {} differs from the reference at item {} of {}", number,
                                found.first_wrong_byte / output.item_bytes, output.bytes / output.item_bytes));
  }
}

// Each word becomes its own complement, so a candidate cannot lean on what the last one left there.
void spoil_scratch(const Session& state) {
  if (state.scratch == nullptr) return;
  state.current_device->poison({state.scratch, state.scratch, state.scratch_bytes, 1, comparison::element::bytes, 0});
}

}  // namespace

Session& session() {
  // Never destroyed: a GPU's runtime is gone by the time that statics are.
  static auto* const only = new Session;
  return *only;
}

void Session::forget_problems() {
  problems.clear();
  release(std::exchange(scratch, nullptr));
  scratch_bytes = 0;
}

void* allocate(std::size_t bytes) {
  void* memory = session().current_device->allocate(bytes + guard_bytes);
  if (memory == nullptr) throw OutOfMemory(fmt::format("the device has no room for a buffer of {} bytes", bytes));
  return memory;
}

void release(void* memory) {
  if (memory != nullptr) session().current_device->release(memory);
}

void* keep(const char* name, std::initializer_list<std::int64_t> arguments, callback make, void* const& made,
           void (*destroy)(void*)) {
  auto& problems = session().problems;
  Session::ProblemKey key{name, arguments};
  if (const auto found = problems.find(key); found != problems.end()) return found->second.get();
  make();
  problems.emplace(std::move(key), std::unique_ptr<void, void (*)(void*)>(made, destroy));
  return made;
}

void measure(benchmark::State& state, std::initializer_list<comparison> outputs, callback launch, callback prepare) {
  Session& shared = session();
  device& device = *shared.current_device;
  for ([[maybe_unused]] auto iteration : state) {
    if (shared.checking) {
      for (const comparison& output : outputs) device.poison(output);
      spoil_scratch(shared);
    }
    if (const int status = prepare(); status != 0)
      throw device_error(fmt::format("preparing the launch returned {}", status));
    device.start();
    state.SetIterationTime(device.stop(launch()));
    if (shared.checking) {
      require_right(device, outputs);
      shared.checked = outputs.size() > 0;
    }
  }
}

}  // namespace detail

void* scratch(std::size_t bytes) {
  detail::Session& shared = detail::session();
  if (shared.scratch == nullptr || bytes > shared.scratch_bytes) {
    detail::release(std::exchange(shared.scratch, nullptr));
    shared.scratch = shared.current_device->allocate(bytes + detail::guard_bytes);
    if (shared.scratch == nullptr)
      throw detail::device_error(fmt::format("no room for {} bytes of scratch memory", bytes));
    shared.scratch_bytes = bytes;
  }
  return shared.scratch;
}

}  // namespace shardtune
