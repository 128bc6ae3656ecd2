#include "core/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>
#include <random>
#include <vector>

#include "core/error.hpp"

namespace shardtune {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_file_bytes = std::uintmax_t{1} << 30;
constexpr const char* staged_extension = ".shardtune-tmp";

// Errors name `shown`, since a temporary file's name would not help anyone.
void write_text(const Path& path, const Path& shown, std::string_view text, int flags, bool durable) {
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666);
  int error = descriptor < 0 ? errno : 0;
  while (error == 0 && !text.empty()) {
    const ssize_t written = ::write(descriptor, text.data(), text.size());
    if (written < 0) {
      error = errno;
    } else {
      text.remove_prefix(static_cast<std::size_t>(written));
    }
  }
  if (error == 0 && durable && ::fdatasync(descriptor) != 0) error = errno;
  if (descriptor >= 0 && ::close(descriptor) != 0 && error == 0) error = errno;
  if (error != 0) fail("cannot write {}: {}", shown.string(), std::strerror(error));
}

// New content beside its destination, removed unless it is moved into place.
class StagedFile {
 public:
  explicit StagedFile(const Path& destination)
      : destination_(fs::weakly_canonical(destination)),
        staged_(destination_.parent_path() / fmt::format(".{}.{:08x}{}", destination_.filename().string(),
                                                         std::random_device()(), staged_extension)) {}
  StagedFile(StagedFile&&) = default;
  ~StagedFile() {
    std::error_code ignored;
    fs::remove(staged_, ignored);
  }

  void write(std::string_view content) const {
    if (fs::is_directory(destination_)) fail("cannot write {}: it is a folder", destination_.string());
    make_folder(destination_.parent_path());
    write_text(staged_, destination_, content, O_EXCL, true);
  }

  void commit() const { fs::rename(staged_, destination_); }

 private:
  Path destination_;
  Path staged_;
};

// Holds back Ctrl-C and a scheduler's SIGTERM until every file is in place.
class SignalsDeferred {
 public:
  SignalsDeferred() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  SignalsDeferred(const SignalsDeferred&) = delete;
  ~SignalsDeferred() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

bool file_holds(const Path& path, std::string_view content) {
  std::error_code missing;
  return fs::file_size(path, missing) == content.size() && read_file(path) == content;
}

}  // namespace

std::string read_file(const Path& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) fail("cannot read {}: {}", path.string(), error.message());
  if (size > max_file_bytes) fail("cannot read {}: it is larger than the limit of 1 GiB", path.string());
  std::string content(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(content.data(), static_cast<std::streamsize>(size))) {
    fail("cannot read {}: {}", path.string(), std::strerror(errno));
  }
  return content;
}

void replace_files(const std::map<Path, std::string>& contents) {
  const SignalsDeferred deferred;
  std::vector<StagedFile> staged;
  for (const auto& [path, content] : contents) {
    if (!file_holds(path, content)) staged.emplace_back(path).write(content);
  }
  for (const StagedFile& file : staged) file.commit();
}

void replace_file(const Path& path, std::string content) {
  std::map<Path, std::string> contents;
  contents.emplace(path, std::move(content));
  replace_files(contents);
}

void remove_staged_files(const Path& folder) {
  for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
    if (file.path().extension() == staged_extension) fs::remove(file);
  }
}

Path make_folder(Path folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) fail("cannot make the folder {}: {}", folder.string(), error.message());
  return folder;
}

void append_to_file(const Path& path, std::string_view text) { write_text(path, path, text, O_APPEND, false); }

Path data_directory() { return fs::canonical("/proc/self/exe").parent_path().parent_path() / "share" / "shardtune"; }

}  // namespace shardtune
