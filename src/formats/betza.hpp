// Betza's notation for a piece's moves, with the direction letters as XBoard reads them.
#pragma once

#include <chessroute/piece.hpp>
#include <string_view>
#include <vector>

namespace chessroute {

inline constexpr std::size_t max_betza_length = 1024;

/// The moves of a Betza string. One marked `m` is only in `moves`, and one marked `c` only in
/// `captures`.
struct Betza {
  std::vector<Move> moves;
  std::vector<Move> captures;
  /// Whether direction letters stand before K or Q, which programs read in different ways.
  bool directs_king_or_queen = false;
};

/// Throws `Error`, naming the letter at fault.
[[nodiscard]] Betza parse_betza(std::string_view text);

/// The first character of UTF-8 text, with all its bytes.
[[nodiscard]] inline std::string_view first_character(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80) ++size;
  return text.substr(0, size);
}

/// The `a:b` or `a,b` of a leap.
[[nodiscard]] Offset parse_leap(std::string_view text);

}  // namespace chessroute
