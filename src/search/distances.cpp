#include <chessroute/distances.hpp>
#include <chessroute/error.hpp>
#include <numeric>
#include <utility>

#include "board/limits.hpp"
#include "board/rules.hpp"
#include "board/terrain.hpp"
#include "search/search.hpp"
#include "search/validate.hpp"

namespace chessroute {
namespace {

/// The part of the board that the pieces cannot leave in the moves allowed.
Window range_of(Extent extent, const DistanceQuery& query) {
  const std::int64_t reach = longest_reach(query.pieces);
  if (query.within > max_side / reach) return {{}, extent};
  return window_around(extent, query.from, query.from, query.within * reach);
}

}  // namespace

Distances::Distances(Square origin, Extent extent, std::vector<std::int64_t> histogram,
                     std::shared_ptr<const LevelTable> table)
    : origin_(origin),
      extent_(extent),
      histogram_(std::move(histogram)),
      table_(std::move(table)) {}

std::int64_t Distances::reached() const {
  return std::accumulate(histogram_.begin(), histogram_.end(), std::int64_t{0});
}

std::int64_t Distances::farthest() const { return std::ssize(histogram_) - 1; }

std::optional<std::int64_t> Distances::at(Square square) const {
  if (!table_) throw Error("the table of distances was not asked for");
  if (square.row < origin_.row || square.row >= origin_.row + extent_.rows ||
      square.col < origin_.col || square.col >= origin_.col + extent_.cols) {
    return std::nullopt;
  }
  return table_->at(Window{origin_, extent_}.inward(square));
}

Distances distances(const Board& board, const DistanceQuery& query, const Monitor& monitor) {
  require_pieces(query.pieces);
  require_squares(board, {&query.from, 1});
  if (query.within < 0) throw Error("the number of moves to stop after cannot be negative");
  const Window window = range_of(board.extent(), query);
  require_searchable(window.extent, query.pieces.size());
  const Density density = query.within == endless ? Density::dense : Density::sparse;
  const auto table = query.table ? std::make_shared<LevelTable>(window.extent, density) : nullptr;
  return {window.origin, window.extent,
          reach(crop(board, window), query.pieces, window.inward(query.from), query.within,
                table.get(), monitor),
          table};
}

}  // namespace chessroute
