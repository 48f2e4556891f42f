// Boards from grids of text.
#pragma once

#include <chessroute/board.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "board/bit_plane.hpp"
#include "text/reader.hpp"

namespace chessroute {

/// Collects a grid a row at a time, and takes memory only for the rows that have come.
class GridBuilder {
 public:
  /// A bare grid, of `.` and `#` or of `0` and `1`, as wide as its first row.
  GridBuilder() = default;

  /// The body of a Moving AI map of this size.
  explicit GridBuilder(Extent promised);

  /// Separators between the squares are dropped, and for a row of nothing else it returns false.
  /// Throws `Error` for a wrong length or letter, or for a grid past the limit.
  bool add_row(std::string_view row);

  /// Throws `Error` if rows are missing.
  [[nodiscard]] Board finish() &&;

 private:
  struct Alphabet {
    std::string_view open;
    std::string_view walls;
  };

  void read_slowly(std::string_view row);
  void place_pending(std::int64_t rows);

  Alphabet alphabet_;
  Extent extent_{0, 0};
  std::int64_t promised_rows_ = endless;
  /// The row being read, and the rows not yet in the plane, as `BitPlane::set_rows` takes them.
  std::vector<std::uint16_t> row_;
  std::vector<std::uint16_t> pending_;
  std::optional<BitPlane> clear_;
};

/// A Moving AI map or a bare grid, to the end of the text.
[[nodiscard]] Board read_map(TextReader& reader);

}  // namespace chessroute
