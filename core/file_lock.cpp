#include "core/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "core/error.hpp"

namespace shardtune {
namespace {

// Linux refuses O_CREAT on another user's file in /tmp, so creating and opening are two calls.
int open_for_everyone(const Path& path) {
  const int created = ::open(path.c_str(), O_RDWR | O_CLOEXEC | O_CREAT | O_EXCL, 0666);
  if (created < 0 && errno == EEXIST) return ::open(path.c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW);
  if (created >= 0) ::fchmod(created, 0666);
  return created;
}

}  // namespace

FileLock::FileLock(const Path& path, Mode mode) : descriptor_(open_for_everyone(path)) {
  if (descriptor_ < 0) fail("cannot open the lock {}: {}", path.string(), std::strerror(errno));
  while (::flock(descriptor_, mode == Mode::shared ? LOCK_SH : LOCK_EX) != 0) {
    if (const int error = errno; error != EINTR) {
      ::close(descriptor_);
      fail("cannot lock {}: {}", path.string(), std::strerror(error));
    }
  }
}

FileLock::~FileLock() { ::close(descriptor_); }

}  // namespace shardtune
