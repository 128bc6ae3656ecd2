#include "runner/kernel_bodies.hpp"

#include <algorithm>
#include <cctype>

namespace shardtune {
namespace {

// Cuts preprocessed text finely enough to tell its brackets from those in literals and directives.
class SourcePieces {
 public:
  explicit SourcePieces(std::string_view text) : rest_(text) {}

  [[nodiscard]] std::string_view rest() const { return rest_; }

  // A word, a literal, a directive or one character.
  std::string_view take() {
    const std::string_view piece = rest_.substr(0, next_length());
    rest_.remove_prefix(piece.size());
    return piece;
  }

 private:
  [[nodiscard]] std::size_t next_length() const {
    if (rest_.front() == '#') return rest_.find('\n');
    if (rest_.front() == '"' || rest_.front() == '\'') return literal_length();
    const bool is_number = std::isdigit(static_cast<unsigned char>(rest_.front())) != 0;
    const auto length = static_cast<std::size_t>(
        std::ranges::find_if_not(
            rest_, [&](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || (is_number && c == '\''); }) -
        rest_.begin());
    if (length == 0) return 1;
    return rest_.substr(length - 1).starts_with("R\"") && length <= 3 ? raw_literal_length(length) : length;
  }

  [[nodiscard]] std::size_t literal_length() const {
    std::size_t end = 1;
    while (end < rest_.size() && rest_[end] != rest_.front()) end += rest_[end] == '\\' ? 2 : 1;
    return end + 1;
  }

  [[nodiscard]] std::size_t raw_literal_length(std::size_t quote) const {
    const std::string closing = ')' + std::string(rest_.substr(quote + 1, rest_.find('(') - quote - 1)) + '"';
    return std::min(rest_.find(closing), rest_.size()) + closing.size();
  }

  std::string_view rest_;
};

// Up to the opening brace of the body. False if the declaration ends without one.
bool copy_kernel_head(SourcePieces& pieces, std::string& result) {
  int depth = 0;
  std::string_view previous;
  while (!pieces.rest().empty()) {
    const std::string_view piece = pieces.take();
    result += piece;
    depth += static_cast<int>(piece == "(") - static_cast<int>(piece == ")");
    // Other braces, as in enable_if_t<trait{}>, leave the kernel as it is.
    if (depth == 0 && (piece == ";" || piece == "{")) return piece == "{" && previous == ")";
    if (piece != " " && piece != "\n" && !piece.starts_with('#')) previous = piece;
  }
  return false;
}

// Line breaks and line markers stay, so that messages still point at the right place.
void skip_kernel_body(SourcePieces& pieces, std::string& result) {
  for (int depth = 1; depth > 0 && !pieces.rest().empty();) {
    const std::string_view piece = pieces.take();
    depth += static_cast<int>(piece == "{") - static_cast<int>(piece == "}");
    if (depth == 0 || piece == "\n" || piece.starts_with("# ")) result += piece;
  }
}

}  // namespace

std::string without_kernel_bodies(std::string_view preprocessed) {
  std::string result;
  for (SourcePieces pieces(preprocessed); !pieces.rest().empty();) {
    if (!pieces.rest().starts_with("__attribute__((global))")) {
      result += pieces.take();
    } else if (copy_kernel_head(pieces, result)) {
      skip_kernel_body(pieces, result);
    }
  }
  return result;
}

}  // namespace shardtune
