// The distance from one square to every other.
#pragma once

#include <chessroute/board.hpp>
#include <chessroute/query.hpp>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace chessroute {

namespace detail {
class LevelTable;
}

struct DistanceQuery {
  Square from;
  /// With several pieces, a square's distance is the least time at which any of them stands on it.
  std::vector<Piece> pieces = {Piece()};
  /// Stop at this distance.
  std::int64_t within = endless;
  /// Whether to keep each square's distance, or only the histogram.
  bool table = true;
  /// More squares to start from. A square's distance is then from the nearest start.
  std::vector<Square> also_from = {};
  /// As in `Query`. With prices, or on a board with costs, each distance is a price.
  std::vector<std::int64_t> prices = {};
  std::vector<std::int64_t> budgets = {};
  bool mix = false;
};

/// An immutable result. Copies share the table.
class Distances {
 public:
  /// How many squares lie at each distance, from 0.
  [[nodiscard]] const std::vector<std::int64_t>& histogram() const { return histogram_; }
  /// The number of squares reached, the start among them.
  [[nodiscard]] std::int64_t reached() const;
  [[nodiscard]] std::int64_t farthest() const;

  [[nodiscard]] bool has_table() const { return table_ != nullptr; }
  /// The distance to any square, or nothing if it was not reached. Takes constant time.
  /// Throws `Error` if the table was not asked for.
  [[nodiscard]] std::optional<std::int64_t> at(Square square) const;

  /// The top left and the size of a finite rectangle that holds every square reached. It is the
  /// whole board, unless `within` keeps the search to a part of it.
  [[nodiscard]] Square origin() const { return origin_; }
  [[nodiscard]] Extent extent() const { return extent_; }

  /// For the library's own use.
  Distances(Square origin, Extent extent, std::vector<std::int64_t> histogram,
            std::shared_ptr<const detail::LevelTable> table);

 private:
  Square origin_;
  Extent extent_;
  std::vector<std::int64_t> histogram_;
  std::shared_ptr<const detail::LevelTable> table_;
};

/// Searches outwards from one square, in time linear in the squares reached.
/// Throws `Error` if the part of the board in range is too large to search.
[[nodiscard]] Distances distances(const Board& board, const DistanceQuery& query,
                                  const Monitor& monitor = {});

}  // namespace chessroute
