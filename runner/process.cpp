#include "runner/process.hpp"

#include <unistd.h>
#include <uv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <utility>

namespace shardtune {
namespace {

constexpr std::size_t max_output_bytes = std::size_t{1} << 20;

template <class Handle>
uv_stream_t* as_stream(Handle& handle) {
  return reinterpret_cast<uv_stream_t*>(&handle);
}

void start_reading(uv_pipe_t& pipe, std::string& text) {
  pipe.data = &text;
  const auto lend_buffer = [](uv_handle_t* /*pipe*/, std::size_t /*suggested*/, uv_buf_t* buffer) {
    thread_local std::array<char, 65536> bytes;
    *buffer = uv_buf_init(bytes.data(), bytes.size());
  };
  uv_read_start(as_stream(pipe), lend_buffer, [](uv_stream_t* stream, ssize_t count, const uv_buf_t* buffer) {
    auto& received = *static_cast<std::string*>(stream->data);
    if (count < 0) uv_read_stop(stream);
    if (count > 0 && received.size() < max_output_bytes) received.append(buffer->base, static_cast<std::size_t>(count));
  });
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_in(const Surroundings& surroundings) {
  std::vector<std::string> variables = surroundings.variables;
  for (char** inherited = environ; *inherited != nullptr; ++inherited) {
    if (!surroundings.removes(*inherited)) variables.emplace_back(*inherited);
  }
  return variables;
}

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

OpenFile redirect(uv_stdio_container_t& stream, const std::string& path) {
  OpenFile file(std::fopen(path.c_str(), "we"), std::fclose);
  if (!file) fail("cannot write {}: {}", path, std::strerror(errno));
  stream.flags = UV_INHERIT_FD;
  stream.data.fd = ::fileno(file.get());
  return file;
}

// A compiler's driver leaves the work to its children, which would outlive it.
void kill_with_descendants(int pid) {
  ::kill(pid, SIGSTOP);
  std::ifstream children(fmt::format("/proc/{0}/task/{0}/children", pid));
  for (int child = 0; children >> child;) kill_with_descendants(child);
  ::kill(pid, SIGKILL);
}

}  // namespace

struct Process::State {
  uv_loop_t loop{};
  uv_process_t process{};
  uv_timer_t timer{};
  std::array<uv_pipe_t, 3> pipes{};  // standard output, standard error, the channel
  std::string output;
  std::string received;
  std::optional<Exit> exit;

  State() {
    if (const int error = uv_loop_init(&loop); error != 0) fail("cannot start a process: {}", uv_strerror(error));
    uv_timer_init(&loop, &timer);
    for (uv_pipe_t& pipe : pipes) uv_pipe_init(&loop, &pipe, 0);
  }
  State(const State&) = delete;
  ~State() {
    uv_walk(&loop, [](uv_handle_t* handle, void* /*unused*/) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
  }

  void step() {
    uv_run(&loop, UV_RUN_ONCE);
    // Its last words are in the pipes by now. A grandchild may keep them open, so do not wait for their end.
    if (exit) uv_run(&loop, UV_RUN_NOWAIT);
  }
};

std::string Exit::describe() const {
  return signal != 0 ? fmt::format("signal {} ({})", signal, ::strsignal(signal))
                     : fmt::format("exit status {}", status);
}

bool Surroundings::removes(std::string_view variable) const {
  return std::ranges::any_of(removed, [&](const std::string& start) { return variable.starts_with(start); });
}

Process::Process(const Command& command, const Surroundings& surroundings) : state_(std::make_unique<State>()) {
  std::vector<std::string> arguments = command.arguments;
  std::vector<char*> pointers = pointers_to(arguments);
  std::vector<std::string> variables = environment_in(surroundings);
  std::vector<char*> environment = pointers_to(variables);

  std::array<uv_stdio_container_t, 4> streams{};
  for (std::size_t i = 1; i < streams.size(); ++i) {
    streams[i].flags = static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_READABLE_PIPE | UV_WRITABLE_PIPE);
    streams[i].data.stream = as_stream(state_->pipes[i - 1]);
  }
  std::vector<OpenFile> files;
  if (!surroundings.output_file.empty()) {
    files.push_back(redirect(streams[1], surroundings.output_file));
    files.push_back(redirect(streams[2], surroundings.error_file));
    streams[3].flags = UV_IGNORE;
  }
  uv_process_options_t options{};
  options.env = environment.data();
  options.file = pointers[0];
  options.args = pointers.data();
  options.cwd = command.directory.empty() ? nullptr : command.directory.c_str();
  options.stdio = streams.data();
  options.stdio_count = streams.size();
  options.exit_cb = [](uv_process_t* process, std::int64_t status, int signal) {
    static_cast<State*>(process->data)->exit = Exit{static_cast<int>(status), signal};
  };
  state_->process.data = state_.get();
  if (const int error = uv_spawn(&state_->loop, &state_->process, &options); error != 0) {
    fail("cannot run {}: {}", arguments[0], uv_strerror(error));
  }
  if (int ours = 0; surroundings.low_priority && uv_os_getpriority(uv_os_getpid(), &ours) == 0)
    uv_os_setpriority(state_->process.pid, std::max(ours, UV_PRIORITY_BELOW_NORMAL));
  if (!files.empty()) return;
  start_reading(state_->pipes[0], state_->output);
  start_reading(state_->pipes[1], state_->output);
  start_reading(state_->pipes[2], state_->received);
}

Process::~Process() {
  if (!state_->exit) kill_with_descendants(state_->process.pid);
  // A worker that starts programs leads a process group, and cannot end them once it has been killed.
  uv_kill(-state_->process.pid, SIGKILL);
  wait();
}

void Process::send(const std::string& line) {
  // A line is far smaller than the pipe, and a process that has died shows up in receive().
  std::string text = line + "\n";
  const uv_buf_t buffer = uv_buf_init(text.data(), static_cast<unsigned>(text.size()));
  uv_try_write(as_stream(state_->pipes[2]), &buffer, 1);
}

std::optional<std::string> Process::receive(Seconds timeout) {
  State& state = *state_;
  uv_update_time(&state.loop);
  const auto milliseconds = static_cast<std::uint64_t>(timeout.count() * 1e3);
  uv_timer_start(&state.timer, [](uv_timer_t* timer) { uv_stop(timer->loop); }, milliseconds, 0);
  const auto waiting = [&] { return uv_is_active(reinterpret_cast<uv_handle_t*>(&state.timer)) != 0; };
  while (state.received.find('\n') == std::string::npos && !state.exit && waiting()) state.step();
  uv_timer_stop(&state.timer);
  const std::size_t end = state.received.find('\n');
  if (end == std::string::npos) return std::nullopt;
  std::string line = state.received.substr(0, end);
  state.received.erase(0, end + 1);
  return line;
}

Exit Process::wait() {
  while (!state_->exit) state_->step();
  return state_->exit.value_or(Exit{});
}

std::optional<Exit> Process::exit() const { return state_->exit; }

std::string Process::take_output() { return std::exchange(state_->output, {}); }

Finished run(const Command& command, const Surroundings& surroundings, Deadline deadline) {
  Process process(command, surroundings);
  while (deadline && !process.exit()) {
    const Seconds left = *deadline - std::chrono::steady_clock::now();
    if (left <= Seconds::zero()) throw OutOfTime();
    process.receive(left);
  }
  const Exit exit = process.wait();
  return {exit, process.take_output()};
}

void become(const Command& command, const Surroundings& surroundings) {
  std::vector<std::string> arguments = command.arguments;
  std::vector<std::string> variables = environment_in(surroundings);
  if (!command.directory.empty()) std::filesystem::current_path(command.directory);
  // The tool ignores these, and the command would inherit that.
  for (const int ignored : {SIGPIPE, SIGXFSZ}) std::signal(ignored, SIG_DFL);
  ::execvpe(arguments.at(0).c_str(), pointers_to(arguments).data(), pointers_to(variables).data());
  fail("cannot run {}: {}", arguments[0], std::strerror(errno));
}

}  // namespace shardtune
