#pragma once

#include <cstdlib>
#include <string>

#include "core/files.hpp"

namespace shardtune {

// The host's lock is also held, shared, while its candidates compile, so that nobody is timed meanwhile.
inline constexpr const char* host_lock_name = "host";

// The file through which all shards and build trees on a machine take turns on a device. It is not
// in TMPDIR, which schedulers set differently for each job.
inline Path device_lock_path(const std::string& device) {
  const char* chosen = std::getenv("SHARDTUNE_LOCK_DIR");
  return Path(chosen != nullptr ? chosen : "/tmp") / ("shardtune-" + device + ".lock");
}

}  // namespace shardtune
