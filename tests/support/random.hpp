// RapidCheck generators for boards, pieces and queries. Call them inside a property.
#pragma once

#include <chessroute/chessroute.hpp>
#include <cstdint>
#include <string>

namespace support {

/// A whole number from `low` to `high`, spread evenly whatever the property's size.
std::int64_t any_between(std::int64_t low, std::int64_t high);

chessroute::Square any_square(chessroute::Extent extent);
chessroute::Square any_open_square(const chessroute::Board& board);

/// Open, or a map, or with listed walls; and perhaps with avoided squares. One square is open.
chessroute::Board any_board(std::int64_t longest_side);

/// Orthodox, fairy, or made of random moves: one-way, ranged and lame ones among them.
chessroute::Piece any_piece();

/// Up to three different pieces, and up to `most_stops` squares after the start.
chessroute::Query any_query(const chessroute::Board& board, std::int64_t most_stops);

/// Perhaps with costs, of 0 among them, and perhaps with solid corners.
chessroute::Board with_any_rules(chessroute::Board board);

/// In any of the orders, and perhaps with prices, budgets or `mix`.
chessroute::Query with_any_rules(chessroute::Query query);

/// The board, the pieces and the squares, to show with a failure.
std::string describe(const chessroute::Board& board, const chessroute::Query& query);

}  // namespace support
