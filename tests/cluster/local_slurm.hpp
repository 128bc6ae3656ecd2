#pragma once

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <list>
#include <random>

#include "tests/cluster/held_project.hpp"

namespace shardtune::test {

// A real Slurm of three nodes on loopback, with its own key, socket, ports and files. While it exists, Slurm's
// commands in this process's children talk to it and to no other.
class LocalSlurm {
 public:
  // Why there can be none here; empty if there can.
  static std::string obstacle() {
    for (const char* daemon : {"/usr/sbin/munged", "/usr/sbin/slurmctld", "/usr/sbin/slurmd"}) {
      if (!std::filesystem::exists(daemon)) return "install slurm-wlm and munge";
    }
    // The daemons listen on the address of the machine's name.
    return address().starts_with("127.") ? "" : "this machine's name is not a loopback address";
  }

  LocalSlurm() {
    std::string key(64, '\0');
    std::ranges::generate(key, [] { return static_cast<char>(std::random_device()()); });
    add_file("munge.key", key);
    // Real nodes do not share their locks.
    add_file("prolog",
             fmt::format("#!/bin/sh\necho export SHARDTUNE_LOCK_DIR={}/$SLURMD_NODENAME\n", folder_.path().string()));
    add_file("slurm.conf", configuration());
    ::setenv("SLURM_CONF", (folder_ / "slurm.conf").c_str(), 1);

    start("munged",
          "--foreground --force --socket=$PWD/munge --key-file=munge.key --pid-file=munge.pid --seed-file=munge.seed");
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(folder_ / "munge"); })) << logs();
    start("slurmctld", "-D -c");
    for (const char* node : {"n1", "n2", "n3"}) {
      make_folder(folder_ / node);
      start("slurmd", fmt::format("-D -N {}", node));
    }
  }
  LocalSlurm(const LocalSlurm&) = delete;

  ~LocalSlurm() {
    if (run({"", {"scancel", "--partition=tuning"}}).exit.succeeded()) {
      EXPECT_TRUE(drains());
    }
    run({"", {"scontrol", "shutdown"}});
    daemons_.clear();
    ::unsetenv("SLURM_CONF");
  }

  [[nodiscard]] static bool comes_up() {
    return eventually([] { return run({"", {"sinfo", "--noheader", "--format=%D %t"}}).output == "3 idle\n"; });
  }

  [[nodiscard]] static std::string queue(const std::string& format) {
    return run({"", {"squeue", "--noheader", "--array", "--format=" + format}}).output;
  }

  [[nodiscard]] static bool drains() {
    return eventually([] { return queue("%i").empty(); });
  }

  [[nodiscard]] std::string logs() const { return read_file(folder_ / "daemons.log"); }

 private:
  static std::string first_word(const std::string& shell_command) {
    const std::string output = run({"", {"sh", "-c", shell_command}}).output;
    return output.substr(0, output.find_first_of(" \n"));
  }

  static std::string address() { return first_word("getent -s files ahostsv4 $(uname -n)"); }

  static std::array<int, 4> free_ports() {
    std::array<int, 4> ports{};
    std::vector<int> sockets;
    for (int& port : ports) {
      sockaddr_in bound{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
      socklen_t size = sizeof bound;
      const int descriptor = sockets.emplace_back(::socket(AF_INET, SOCK_STREAM, 0));
      EXPECT_EQ(::bind(descriptor, reinterpret_cast<sockaddr*>(&bound), size), 0);
      ::getsockname(descriptor, reinterpret_cast<sockaddr*>(&bound), &size);
      port = ntohs(bound.sin_port);
    }
    for (const int descriptor : sockets) ::close(descriptor);
    return ports;
  }

  [[nodiscard]] std::string configuration() const {
    const std::array ports = free_ports();
    return fmt::format(R"(ClusterName=test
SlurmctldHost={1}({2})
SlurmctldPort={4}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={3}
SlurmdUser={3}
AuthInfo=socket={0}/munge
StateSaveLocation={0}/state
SlurmctldPidFile={0}/slurmctld.pid
SlurmdPidFile={0}/%n/slurmd.pid
SlurmdSpoolDir={0}/%n
TaskProlog={0}/prolog
MailProg=/bin/true
MpiDefault=none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/linear
SchedulerType=sched/builtin
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
ReturnToService=2
KillWait=2
NodeName=n[1-3] NodeHostname={1} NodeAddr={2} Port={5},{6},{7} CPUs=1
PartitionName=tuning Nodes=ALL State=UP
)",
                       folder_.path().string(), first_word("uname -n | cut -d. -f1"), address(), first_word("id -un"),
                       ports[0], ports[1], ports[2], ports[3]);
  }

  void add_file(const char* name, const std::string& content) const {
    replace_file(folder_ / name, content);
    std::filesystem::permissions(folder_ / name, std::filesystem::perms::owner_all);
  }

  // It ends with the test, even if that is killed.
  void start(const char* daemon, const std::string& options) {
    daemons_.emplace_back(Command{
        folder_.path(),
        {"sh", "-c",
         fmt::format("exec setpriv --pdeathsig KILL /usr/sbin/{} {} >>daemons.log 2>&1 3>&-", daemon, options)}});
  }

  ScratchDirectory folder_;
  std::list<Process> daemons_;
};

}  // namespace shardtune::test
