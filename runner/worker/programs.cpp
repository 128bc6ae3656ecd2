#include "runner/worker/programs.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <mutex>
#include <sstream>

#include "core/causes.hpp"
#include "runner/worker/session.hpp"

namespace shardtune::detail {
namespace {

// Held while children are started or ended.
std::mutex children_mutex;

std::vector<pid_t> own_children() {
  std::vector<pid_t> children;
  for (const std::filesystem::directory_entry& process : std::filesystem::directory_iterator("/proc")) {
    // "pid (name) state parent", where the name may hold any character.
    std::string status;
    std::getline(std::ifstream(process.path() / "stat"), status, '\0');
    std::istringstream fields(status.substr(0, status.find('(')) + status.substr(status.rfind(')') + 1));
    pid_t pid = 0;
    char state = 0;
    pid_t parent = 0;
    if (fields >> pid >> state >> parent && parent == ::getpid()) children.push_back(pid);
  }
  return children;
}

// MPI launchers and daemons leave the process group. The worker adopts orphans, so each round finds the next
// generation.
void end_descendants() {
  while (::waitpid(-1, nullptr, WNOHANG) >= 0) {
    bool killed_any = false;
    for (const pid_t child : own_children()) {
      if (::kill(child, SIGKILL) != 0) continue;
      ::waitpid(child, nullptr, 0);
      killed_any = true;
    }
    if (!killed_any) return;
  }
}

std::string end_of_file(const std::string& path) {
  constexpr std::streamoff longest = 1000;
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  file.seekg(-std::min<std::streamoff>(file.tellg(), longest), std::ios::end);
  std::string text{std::istreambuf_iterator<char>(file), {}};
  return text.erase(text.find_last_not_of('\n') + 1);
}

struct Ended {
  std::optional<Exit> exit;  // nothing if the time ran out
  Seconds taken{};
};

Ended run_to_its_end(const protocol::Launch& launch) {
  std::unique_lock starting(children_mutex);
  const auto started = std::chrono::steady_clock::now();
  Process process({launch.directory, launch.arguments}, launch.surroundings);
  starting.unlock();
  process.receive(Seconds(launch.timeout_seconds));
  return {process.exit(), std::chrono::steady_clock::now() - started};
}

}  // namespace

double time_program(const protocol::Launch& launch) {
  // A signal for the shard's process group then leaves the worker alive to clean up.
  ::setsid();
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  Ended ended;
  try {
    ended = run_to_its_end(launch);
  } catch (const Error& error) {
    throw Rejection(cause::launch_error, error.what());
  }
  const std::scoped_lock ending(children_mutex);
  end_descendants();
  if (!ended.exit) throw Rejection(cause::hang, fmt::format("still running after {:.1f} s", launch.timeout_seconds));
  // The supervisor gives a candidate a second chance when its worker ends in this way.
  if (ended.exit->stopped_from_outside()) std::raise(ended.exit->signal);
  if (ended.exit->succeeded()) return ended.taken.count();
  std::string said = end_of_file(launch.surroundings.error_file);
  if (said.empty()) said = end_of_file(launch.surroundings.output_file);
  throw Rejection(cause::crash, ended.exit->describe() + (said.empty() ? "" : ": " + said));
}

void exit_with_programs() {
  const std::scoped_lock for_good(children_mutex);
  end_descendants();
  std::_Exit(0);
}

}  // namespace shardtune::detail
