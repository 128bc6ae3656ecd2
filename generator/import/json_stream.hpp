// What it takes to read JSON that is too large to hold.
#pragma once

#include <cerrno>
#include <cstring>
#include <fstream>
#include <vector>

#include "core/error.hpp"
#include "core/json_events.hpp"
#include "generator/import/result_file.hpp"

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

// Gathers one object into Fields. An array's values are joined with commas.
class FieldGatherer : public JsonEvents<FieldGatherer> {
 public:
  void open(bool /*array*/) { starts_.push_back(path_.size()); }
  void close() {
    path_.resize(starts_.back());
    starts_.pop_back();
  }
  bool key(std::string_view name) {
    path_.resize(starts_.back());
    path_.append(path_.empty() ? "" : ".").append(name);
    return true;
  }
  bool value(std::string_view text) {
    bytes_ += path_.size() + text.size() + 1;
    if (bytes_ > most_bytes) fail("has a context or a name larger than the limit of 1 MiB");
    const auto [field, added] = fields_.emplace(path_, text);
    if (!added) field->second.append(",").append(text);
    return true;
  }

  [[nodiscard]] bool gathering() const { return !starts_.empty(); }
  Fields take() {
    bytes_ = 0;
    return std::exchange(fields_, {});
  }

 private:
  static constexpr std::size_t most_bytes = std::size_t{1} << 20;

  Fields fields_;
  std::string path_;
  std::vector<std::size_t> starts_;
  std::size_t bytes_ = 0;
};

}  // namespace shardtune::importing

template <>
struct rapidjson::StreamTraits<shardtune::importing::ChunkStream> {
  static constexpr int copyOptimization = 1;
};
