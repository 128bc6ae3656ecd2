#include "runner/supervisor.hpp"

#include "core/json.hpp"
#include "runner/device_lock.hpp"
#include "runner/stopwatch.hpp"
#include "runner/worker/messages.hpp"

namespace shardtune {
namespace {

constexpr Seconds start_timeout{120};

// A worker never unloads a module, so it is replaced before it holds too many.
constexpr std::size_t most_modules = 1000;

std::string last_words(std::string output) {
  constexpr std::size_t longest = 1000;
  output.erase(output.find_last_not_of('\n') + 1);
  return output.empty() ? "" : ": " + output.substr(output.size() - std::min(output.size(), longest));
}

}  // namespace

Supervisor::Supervisor(const Toolchain& toolchain) : toolchain_(toolchain) {
  const protocol::Hello hello = start();
  target_ = {hello.architecture, hello.model};
  device_ = hello.id;
  if (!toolchain.on_host() && target_.architecture != toolchain.architecture) {
    fail(
        "the device is {}, but this build tree is for {}; use the device's preset, or pick another device with "
        "HIP_VISIBLE_DEVICES or CUDA_VISIBLE_DEVICES",
        target_.describe(), toolchain.architecture);
  }
}

protocol::Hello Supervisor::start() {
  const Stopwatch stopwatch;
  Process& worker = worker_.emplace(Command{"", {toolchain_.worker.string()}});
  const std::optional<std::string> line = worker.receive(start_timeout);
  loading_ += Seconds(stopwatch.seconds());
  if (!line) fail("{} did not start{}", toolchain_.worker.string(), last_words(worker.take_output()));
  const Json hello = parse_json(*line);
  if (hello.contains("error")) {
    fail("cannot tune for {}: {}", toolchain_.on_host() ? "the host" : toolchain_.architecture,
         hello.at("error").get<std::string>());
  }
  return hello;
}

Supervisor::Turn Supervisor::take_turn(Turns::Urgency urgency) {
  std::unique_lock among_threads = turns_.take(urgency);
  // The last turn ended in an error.
  if (unanswered_ > 0) restart();
  return {std::move(among_threads), FileLock(device_lock_path(toolchain_.on_host() ? host_lock_name : device_))};
}

void Supervisor::restart() {
  worker_.reset();
  loaded_.clear();
  unanswered_ = 0;
}

void Supervisor::send(const Json& request) {
  if (!worker_ && start().id != device_) fail("the device changed during the run");
  worker_->send(json_text(request));
  ++unanswered_;
}

Supervisor::Answer Supervisor::receive(Seconds timeout) {
  const std::optional<std::string> line = worker_->receive(timeout);
  --unanswered_;
  const Json reply = parse_json_or_discard(line.value_or(""));
  Answer answer;
  if (!reply.is_object()) {
    const std::optional<Exit> exit = worker_->exit();
    answer.killed = exit && exit->stopped_from_outside();
    answer.failure = exit   ? Failure{cause::crash, exit->describe() + last_words(worker_->take_output())}
                     : line ? Failure{cause::crash, "wrote to the worker's channel"}
                            : Failure{cause::hang, fmt::format("no answer after {:.1f} s", timeout.count())};
    restart();
    return answer;
  }
  // Otherwise it may be the next candidate's last words.
  if (unanswered_ == 0) worker_->take_output();
  if (reply.contains("error")) fail("{}: {}", target_.describe(), reply.at("error").get<std::string>());
  take(reply, "failure", answer.failure);
  answer.timing = reply.value("timing", Timing{});
  answer.checked = reply.value("checked", false);
  if (!reply.value("usable", true) || (answer.failure && unanswered_ > 0)) restart();
  return answer;
}

Supervisor::Answer Supervisor::load(const Path& module, Seconds timeout) {
  if (loaded_.contains(module)) return {};
  // A request that was sent ahead names another module, and its answer would be taken for this one.
  if (loaded_.size() >= most_modules || unanswered_ > 0) restart();
  const Seconds before = loading_;
  const Stopwatch stopwatch;
  send({{"load", module.string()}});
  Answer answer = receive(timeout);
  loading_ = before + Seconds(stopwatch.seconds());
  if (!answer.failure) loaded_.insert(module);
  return answer;
}

Supervisor::Answer Supervisor::launch(const protocol::Launch& launch, Seconds timeout) {
  send({{"launch", launch}});
  return receive(timeout);
}

Supervisor::Answer Supervisor::sample(const protocol::SampleRequest& request, Seconds timeout,
                                      const protocol::SampleRequest* next) {
  if (unanswered_ == 0) send(request);
  if (next != nullptr && loaded_.contains(next->module)) send(*next);
  return receive(timeout);
}

}  // namespace shardtune
