// What stands on a board that is not open.
#pragma once

#include <algorithm>
#include <chessroute/board.hpp>
#include <memory>
#include <vector>

#include "board/bit_plane.hpp"

namespace chessroute {

struct detail::Terrain {
  /// The squares of a map that are not walls. Null if the board was not made from a map.
  std::shared_ptr<const BitPlane> map;
  /// Squares named one by one, on a board of any size. Both are sorted.
  std::vector<Square> walls;
  std::vector<Square> avoided;
  /// The cost to land on each square, row by row. Null if each is 1.
  std::shared_ptr<const std::vector<std::uint8_t>> costs;
  bool solid_corners = false;
};

[[nodiscard]] inline bool is_open(const Board& board) { return board.terrain() == nullptr; }

/// `Board::is_wall` and `Board::is_avoided`, inline for the searches.
[[nodiscard]] inline bool has_wall(const Board& board, Square square) {
  const detail::Terrain* terrain = board.terrain();
  return terrain != nullptr &&
         ((terrain->map && !terrain->map->test(square)) ||
          (!terrain->walls.empty() &&
           std::binary_search(terrain->walls.begin(), terrain->walls.end(), square)));
}
[[nodiscard]] inline bool has_avoided(const Board& board, Square square) {
  const detail::Terrain* terrain = board.terrain();
  return terrain != nullptr && !terrain->avoided.empty() &&
         std::binary_search(terrain->avoided.begin(), terrain->avoided.end(), square);
}

/// A board whose walls are the zeros of `clear`.
[[nodiscard]] Board board_from_plane(BitPlane clear);

/// A finite rectangle of a board.
struct Window {
  Square origin;
  Extent extent;

  [[nodiscard]] Square inward(Square square) const { return square - (origin - Square{}); }
  [[nodiscard]] Square outward(Square square) const { return square + (origin - Square{}); }
};

/// The rectangle from `low` to `high`, widened by `margin` all round and cut at the board's edges.
/// Requires coordinates and a margin within 2 * 10^18, so that a side is at most 8 * 10^18 + 1.
[[nodiscard]] Window window_around(Extent extent, Square low, Square high, std::int64_t margin);

/// That part of a board, as a board of its own. Requires a searchable window.
[[nodiscard]] Board crop(const Board& board, const Window& window);

/// A searchable board's terrain as planes, which a search can test in constant time.
struct Planes {
  explicit Planes(const Board& board);

  /// The squares that are not walls.
  std::shared_ptr<const BitPlane> clear;
  /// The squares that a piece may land on. The same plane, if none is avoided.
  std::shared_ptr<const BitPlane> landing;
};

}  // namespace chessroute
