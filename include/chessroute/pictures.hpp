// Routes, puzzles and distances as SVG files that stand alone. A picture's size is bounded,
// whatever the board's and the route's. How it looks may change in any release.
#pragma once

#include <chessroute/distances.hpp>
#include <chessroute/language.hpp>
#include <chessroute/query.hpp>
#include <string>

namespace chessroute {

struct PictureOptions {
  /// Any text. If it is empty, the title is made from the query.
  std::string title = {};
  Language language = Language::english;
  /// Whether to name squares as in chess, where the board allows it, and not as `row,col`.
  bool algebraic = true;
  /// Whether a puzzle shows the squares that the enemy attacks. A solution always does.
  bool show_attacks = false;
};

/// The route; or, if `query.route` is false, the puzzle, which gives nothing of the answer away.
/// Requires the board and the query that gave the answer. For a puzzle, an empty answer will do.
[[nodiscard]] std::string to_svg(const Board& board, const Query& query, const Answer& answer,
                                 const PictureOptions& options = {});

/// A heat map. Requires the board and the query that gave the distances.
/// Throws `Error` if the table was not asked for.
[[nodiscard]] std::string to_svg(const Board& board, const DistanceQuery& query,
                                 const Distances& distances, const PictureOptions& options = {});

}  // namespace chessroute
