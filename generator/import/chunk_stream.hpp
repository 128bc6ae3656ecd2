// A file as a stream for RapidJSON, for files that are too large to hold.
#pragma once

#include <rapidjson/stream.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <vector>

#include "core/error.hpp"
#include "core/files.hpp"

namespace shardtune::importing {

class FileChunks {
 public:
  explicit FileChunks(const Path& path) : file_(path, std::ios::binary) {
    if (!file_) fail("cannot be read: {}", std::strerror(errno));
  }

  // Never empty: past the end of the file comes one NUL after another.
  std::string_view next() {
    if (++chunks_in_token_ > most_chunks_in_token) fail("has a value longer than the limit of 1 MiB");
    offset_ += size_;
    file_.read(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
    if (file_.bad()) fail("cannot be read: {}", std::strerror(errno));
    size_ = static_cast<std::size_t>(file_.gcount());
    if (size_ == 0) buffer_[0] = '\0';
    return {buffer_.data(), std::max<std::size_t>(size_, 1)};
  }

  void end_token() { chunks_in_token_ = 0; }
  [[nodiscard]] std::size_t offset_of(const char* at) const {
    return offset_ + static_cast<std::size_t>(at - buffer_.data());
  }

 private:
  static constexpr int most_chunks_in_token = 17;

  std::ifstream file_;
  std::vector<char> buffer_ = std::vector<char>(std::size_t{1} << 16);
  std::size_t size_ = 0;
  std::size_t offset_ = 0;
  int chunks_in_token_ = 0;
};

// Unlike RapidJSON's own file stream, this one is small enough for the parser to keep in registers.
struct ChunkStream {
  using Ch = char;

  FileChunks* chunks;
  const char* at;
  const char* end;

  [[nodiscard]] char Peek() const { return *at; }
  char Take() {
    const char taken = *at++;
    if (at == end) [[unlikely]] {
      const std::string_view chunk = chunks->next();
      at = chunk.data();
      end = at + chunk.size();
    }
    return taken;
  }
  [[nodiscard]] std::size_t Tell() const { return chunks->offset_of(at); }

  // The parser names these, but calls them only when it parses in place.
  static char* PutBegin() { return nullptr; }
  static void Put(char /*unused*/) {}
  static std::size_t PutEnd(char* /*unused*/) { return 0; }
};

}  // namespace shardtune::importing

template <>
struct rapidjson::StreamTraits<shardtune::importing::ChunkStream> {
  static constexpr int copyOptimization = 1;
};
