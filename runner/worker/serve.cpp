#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <thread>

#include "core/json.hpp"
#include "core/statistics.hpp"
#include "runner/worker/messages.hpp"
#include "runner/worker/parameters.hpp"
#include "runner/worker/programs.hpp"
#include "runner/worker/protocol.hpp"
#include "runner/worker/sampling.hpp"
#include "runner/worker/session.hpp"

namespace shardtune::detail {
namespace {

// A candidate that hangs must not outlive a supervisor that was killed.
void exit_with_supervisor() {
  std::thread([] {
    pollfd channel{protocol::channel_descriptor, POLLRDHUP, 0};
    while (::poll(&channel, 1, -1) < 0) {
    }
    exit_with_programs();
  }).detach();
}

void answer(const Json& json) { ::dprintf(protocol::channel_descriptor, "%s\n", json_text(json).c_str()); }

class Server {
 public:
  Json handle(const Json& request) {
    try {
      if (request.contains("launch")) return {{"timing", Timing{{time_program(request.at("launch"))}, 1}}};
      return request.contains("load") ? load(request.at("load")) : sample(request.get<protocol::SampleRequest>());
    } catch (const OutOfMemory& error) {
      return {{"error", error.what()}};
    } catch (const Rejection& rejection) {
      return reject(rejection.cause, rejection.what());
    } catch (const device_error& error) {
      return reject(cause::launch_error, error.what());
    } catch (const std::exception& error) {
      return reject(cause::crash, fmt::format("threw an exception: {}", error.what()));
    }
  }

 private:
  using Entry = Benchmark (*)(int);

  // Modules stay loaded: the inputs that one has made are destroyed by its code.
  Json load(const std::string& module) {
    void* handle = ::dlopen(module.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* entry = handle == nullptr ? nullptr : ::dlsym(handle, protocol::entry_point);
    if (entry == nullptr) throw Rejection(cause::compile_error, ::dlerror());
    entries_[module] = reinterpret_cast<Entry>(entry);
    return Json::object();
  }

  Json sample(const protocol::SampleRequest& request) {
    set_parameters(request.values);
    if (std::exchange(slot_, request.slot) != request.slot) session().forget_problems();
    session().checked = false;
    const Timing timing = take_samples(entries_.at(request.module)(request.index), request.arguments, request.samples,
                                       request.iterations, request.check);
    return {{"timing", timing}, {"checked", session().checked}};
  }

  // A failed candidate may have damaged the inputs, so the next one gets new ones.
  Json reject(const char* why, const std::string& message) {
    slot_.clear();
    return {{"failure", Failure{why, message}}, {"usable", session().current_device->usable()}};
  }

  std::map<std::string, Entry> entries_;
  std::string slot_;
};

// For a profiler or a debugger: no supervisor, no time limit, and an orderly exit.
int serve_alone(device& device, const Json& request) try {
  device.open();
  session().current_device = &device;
  Server server;
  Json reply = server.handle({{"load", request.at("module")}});
  if (reply.empty()) reply = server.handle(request);
  if (reply.contains("error")) fail("{}", reply.at("error").get<std::string>());
  if (reply.contains("failure")) {
    const Failure failure = reply.at("failure");
    fail("{}: {}", failure.cause, failure.message);
  }
  const std::vector<double> seconds = reply.at("timing").at("seconds");
  fmt::print("{} launches: median {:.6g} ms, fastest {:.6g} ms; {}\n", seconds.size(), 1e3 * median(seconds),
             1e3 * quantile(seconds, 0),
             reply.at("checked").get<bool>() ? "the answer is right" : "no reference output");
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "shardtune: error: {}\n", error.what());
  return 1;
}

}  // namespace

int serve(device& device) {
  if (const char* request = std::getenv(protocol::request_variable)) return serve_alone(device, parse_json(request));
  std::FILE* channel = ::fdopen(protocol::channel_descriptor, "r");
  if (channel == nullptr) {
    std::fputs("This program is started by shardtune; run ctest instead.\n", stderr);
    return 2;
  }
  ::fcntl(protocol::channel_descriptor, F_SETFD, FD_CLOEXEC);
  const rlimit no_core_files{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core_files);
  exit_with_supervisor();

  try {
    const device_identity identity = device.open();
    session().current_device = &device;
    answer(protocol::Hello{identity.architecture, identity.model, identity.id});
  } catch (const device_error& error) {
    answer({{"error", error.what()}});
    return 1;
  }

  Server server;
  char* line = nullptr;
  std::size_t capacity = 0;
  while (::getline(&line, &capacity, channel) > 0) answer(server.handle(parse_json(line)));
  std::_Exit(0);
}

}  // namespace shardtune::detail
