#include "core/digest.hpp"

#include <fmt/format.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>

#include "core/error.hpp"

namespace shardtune {
namespace {

// A program's input may be larger than memory.
std::string digest_in_pieces(const std::string& path) {
  constexpr std::uintmax_t largest_piece = std::uintmax_t{1} << 28;
  std::string piece(std::min(std::filesystem::file_size(path) + 1, largest_piece), '\0');
  std::string digests;
  for (std::ifstream file(path, std::ios::binary); !file.eof();) {
    if (!file.read(piece.data(), std::ssize(piece)) && !file.eof())
      fail("cannot read {}: {}", path, std::strerror(errno));
    digests += digest(std::string_view(piece).substr(0, static_cast<std::size_t>(file.gcount())));
  }
  return piece.size() < largest_piece ? digests : digest(digests);
}

}  // namespace

std::string digest(std::string_view content) {
  return fmt::format("{:016x}", XXH3_64bits(content.data(), content.size()));
}

// Studies share most of their headers, and a run asks again after each compile.
std::string file_digest(const std::string& path) {
  static std::mutex mutex;
  static std::map<std::string, std::pair<std::filesystem::file_time_type, std::string>> known;
  std::error_code missing;
  const auto modified = std::filesystem::last_write_time(path, missing);
  if (missing) return "missing";
  const std::scoped_lock lock(mutex);
  auto& [when, content] = known[path];
  if (content.empty() || when != modified) content = digest_in_pieces(path);
  when = modified;
  return content;
}

}  // namespace shardtune
