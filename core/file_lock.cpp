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
  if (created < 0 && errno == EEXIST) {
    const int opened = ::open(path.c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW);
    return opened < 0 && errno == ENOENT ? open_for_everyone(path) : opened;
  }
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

bool FileLock::is_held(const Path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool held = ::flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  ::close(descriptor);
  return held;
}

bool FileLock::is_at(const Path& path) const {
  struct stat mine = {};
  struct stat there = {};
  return ::fstat(descriptor_, &mine) == 0 && ::stat(path.c_str(), &there) == 0 && mine.st_ino == there.st_ino;
}

FolderLock::FolderLock(const Path& folder)
    : path_(folder / ".shardtune.lock"), is_new_folder_(!std::filesystem::exists(folder)) {
  while (!lock_ || !lock_->is_at(path_)) {
    make_folder(folder);
    lock_.emplace(path_);
  }
  remove_staged_files(folder);
}

FolderLock::~FolderLock() {
  ::unlink(path_.c_str());
  if (is_new_folder_) ::rmdir(path_.parent_path().c_str());
}

}  // namespace shardtune
