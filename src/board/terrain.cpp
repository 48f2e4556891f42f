#include "board/terrain.hpp"

#include <algorithm>
#include <utility>

namespace chessroute {
namespace {

std::vector<Square> inside(const std::vector<Square>& squares, const Window& window) {
  std::vector<Square> kept;
  for (const Square square : squares) {
    if (window.extent.contains(window.inward(square))) kept.push_back(window.inward(square));
  }
  return kept;
}

std::shared_ptr<const BitPlane> without(BitPlane plane, const std::vector<Square>& squares) {
  for (const Square square : squares) plane.reset(square);
  return std::make_shared<const BitPlane>(std::move(plane));
}

BitPlane crop_plane(const BitPlane& plane, const Window& window) {
  BitPlane part = BitPlane::full(Tiling(window.extent));
  const unsigned shift = Tiling::bit(window.origin);
  for (std::int64_t col = 0; col < window.extent.cols; col += tile_side) {
    const std::uint16_t* left = plane.words() + plane.tiling().word(window.outward({0, col}));
    const std::uint16_t* right = left + plane.tiling().stride();
    std::uint16_t* out = part.words() + part.tiling().word({0, col});
    for (std::int64_t row = 0; row < window.extent.rows; ++row) {
      const std::uint32_t both = left[row] | std::uint32_t{right[row]} << tile_side;
      out[row] &= static_cast<std::uint16_t>(both >> shift);
    }
  }
  return part;
}

}  // namespace

Board board_from_plane(BitPlane clear) {
  const Extent extent = clear.tiling().extent();
  return {extent, {std::make_shared<const BitPlane>(std::move(clear)), {}, {}}};
}

Window window_around(Extent extent, Square low, Square high, std::int64_t margin) {
  const auto cut = [](std::int64_t at, std::int64_t side) {
    return side == endless ? at : std::clamp<std::int64_t>(at, 0, side - 1);
  };
  const Square first{cut(low.row - margin, extent.rows), cut(low.col - margin, extent.cols)};
  const Square last{cut(high.row + margin, extent.rows), cut(high.col + margin, extent.cols)};
  return {first, {last.row - first.row + 1, last.col - first.col + 1}};
}

Board crop(const Board& board, const Window& window) {
  if (window.extent == board.extent()) return board;
  if (is_open(board)) return Board(window.extent);
  const detail::Terrain& whole = *board.terrain();
  detail::Terrain part{nullptr, inside(whole.walls, window), inside(whole.avoided, window)};
  if (whole.map) part.map = std::make_shared<const BitPlane>(crop_plane(*whole.map, window));
  return {window.extent, std::move(part)};
}

Planes::Planes(const Board& board) {
  static const detail::Terrain open;
  const detail::Terrain& terrain = is_open(board) ? open : *board.terrain();
  if (!terrain.map) {
    clear = without(BitPlane::full(Tiling(board.extent())), terrain.walls);
  } else {
    clear = terrain.walls.empty() ? terrain.map : without(terrain.map->clone(), terrain.walls);
  }
  landing = terrain.avoided.empty() ? clear : without(clear->clone(), terrain.avoided);
}

}  // namespace chessroute
