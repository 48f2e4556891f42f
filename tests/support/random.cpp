#include "support/random.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <array>
#include <random>
#include <sstream>

#include "support/printing.hpp"

namespace support {

using namespace chessroute;

std::int64_t any_between(std::int64_t low, std::int64_t high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

Square any_square(Extent extent) {
  return {any_between(0, extent.rows - 1), any_between(0, extent.cols - 1)};
}

Square any_open_square(const Board& board) {
  const Extent extent = board.extent();
  Square square = any_square(extent);
  while (board.is_wall(square)) {
    square.col = (square.col + 1) % extent.cols;
    if (square.col == 0) square.row = (square.row + 1) % extent.rows;
  }
  return square;
}

Board any_board(std::int64_t longest_side) {
  const Extent extent{any_between(1, longest_side), any_between(1, longest_side)};
  constexpr std::array<std::uint64_t, 6> percents = {0, 0, 3, 10, 20, 40};
  const std::uint64_t walled = percents.at(any_between(0, 5));
  const std::uint64_t avoided = percents.at(any_between(0, 3));
  const bool is_map = any_between(0, 1) == 1;
  const Square open = any_square(extent);
  std::mt19937_64 random(any_between(0, 1'000'000));
  std::vector<std::uint8_t> cells;
  std::vector<Square> walls;
  std::vector<Square> avoid;
  for (std::int64_t at = 0; at < extent.rows * extent.cols; ++at) {
    const Square square{at / extent.cols, at % extent.cols};
    const bool wall = random() % 100 < walled && square != open;
    const bool in_map = wall && is_map && random() % 8 != 0;
    cells.push_back(in_map ? 1 : 0);
    if (wall && !in_map) walls.push_back(square);
    if (random() % 100 < avoided) avoid.push_back(square);
  }
  const Board base = is_map ? Board::from_cells(extent, cells) : Board(extent);
  return base.with_walls(walls).with_avoided(avoid);
}

Piece any_piece() {
  constexpr std::array known = {"N",  "K",  "R",  "B",   "Q",  "W",  "C",     "Z",   "NN",
                                "nN", "nZ", "RN", "BN",  "QN", "fR", "fN",    "FfW", "WfF",
                                "R2", "DD", "RD", "nNN", "nA", "BW", "(8:3)", "fBbR"};
  if (any_between(0, 3) != 0) return parse_piece(known.at(any_between(0, known.size() - 1)));
  constexpr std::array<std::int64_t, 6> ranges = {1, 1, 1, 2, 3, endless};
  const std::int64_t longest = any_between(0, 4) == 0 ? 18 : 3;
  const bool leaps_only = any_between(0, 1) == 0;
  std::vector<Move> moves;
  for (std::int64_t left = any_between(1, 9); left > 0; --left) {
    Move move{{any_between(-longest, longest), any_between(-longest, longest)}};
    if (move.leap == Offset{}) move.leap.row = 1;
    if (!leaps_only) move = {move.leap, ranges.at(any_between(0, 5)), any_between(0, 3) == 0};
    moves.push_back(move);
  }
  return {"random", moves};
}

Query any_query(const Board& board, std::int64_t most_stops) {
  Query query{{any_open_square(board)}, {}};
  for (std::int64_t left = any_between(1, 3); left > 0; --left) {
    const Piece piece = any_piece();
    if (std::count(query.pieces.begin(), query.pieces.end(), piece) == 0) {
      query.pieces.push_back(piece);
    }
  }
  for (std::int64_t left = any_between(1, most_stops); left > 0; --left) {
    const bool anywhere = any_between(0, 9) == 0;
    query.visit.push_back(anywhere ? any_square(board.extent()) : any_open_square(board));
  }
  return query;
}

Board with_any_rules(Board board) {
  if (any_between(0, 2) == 0) board = board.with_solid_corners();
  if (any_between(0, 1) == 0) return board;
  constexpr std::array<std::uint64_t, 4> spreads = {2, 3, 9, 255};
  const std::uint64_t spread = spreads.at(any_between(0, 3));
  const std::uint64_t least = any_between(0, 1);
  std::mt19937_64 random(any_between(0, 1'000'000));
  std::vector<std::uint8_t> costs(board.extent().rows * board.extent().cols);
  for (std::uint8_t& cost : costs) cost = static_cast<std::uint8_t>(least + random() % spread);
  return board.with_costs(costs);
}

Query with_any_rules(Query query) {
  query.order = std::array{Order::given, Order::any, Order::nearest}.at(any_between(0, 2));
  query.mix = any_between(0, 1) == 0;
  const bool priced = any_between(0, 1) == 0;
  const bool limited = any_between(0, 1) == 0;
  for (std::size_t piece = 0; piece < query.pieces.size(); ++piece) {
    if (priced) query.prices.push_back(any_between(1, 3));
    if (limited) query.budgets.push_back(any_between(0, 1) == 0 ? endless : any_between(0, 3));
  }
  return query;
}

std::string describe(const Board& board, const Query& query) {
  std::ostringstream out;
  for (std::int64_t row = 0; row < board.extent().rows; ++row) {
    for (std::int64_t col = 0; col < board.extent().cols; ++col) {
      const char open = board.is_avoided({row, col}) ? 'x' : '.';
      out << (board.is_wall({row, col}) ? '#' : open);
      if (board.has_costs()) out << board.cost({row, col}) << ' ';
    }
    out << '\n';
  }
  for (const Piece& piece : query.pieces) {
    out << piece.name();
    for (const Move& move : piece.moves()) {
      out << (move.lame ? " n" : " ") << move.leap << '*' << move.range;
    }
    out << '\n';
  }
  for (const Square square : query.visit) out << square << ' ';
  out << "order " << static_cast<int>(query.order) << (query.mix ? " mix" : "")
      << (board.has_solid_corners() ? " solid" : "");
  for (const std::int64_t price : query.prices) out << " price " << price;
  for (const std::int64_t budget : query.budgets) out << " budget " << budget;
  return out.str();
}

}  // namespace support
