// The plain BFS and Dijkstra that every method is tested against. They share no code with the
// engine: they take the engine's values only as data, and have their own idea of what a move is.
#pragma once

#include <chessroute/chessroute.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace support {

/// Each square that one move of the piece gets to, once. `capture` is a wall that it may land on.
std::vector<chessroute::Square> reference_moves(const chessroute::Board& board,
                                                const chessroute::Piece& piece,
                                                chessroute::Square from,
                                                std::optional<chessroute::Square> capture = {});

/// One piece's distance to each square of a finite board, row by row, or -1.
std::vector<int> reference_distances(const chessroute::Board& board, const chessroute::Piece& piece,
                                     chessroute::Square from);

struct Reference {
  std::optional<chessroute::Cost> cost;
  /// The number of best routes, modulo 2^64.
  std::uint64_t count = 0;
  std::int64_t price = 0;
};

/// Dijkstra's search over (square, piece, squares visited, budgets left), on a finite board.
Reference reference_search(const chessroute::Board& board, const chessroute::Query& query);

/// The same search with no goal: the squares reached, nearest first and then row by row.
std::vector<chessroute::Reached> reference_reach(const chessroute::Board& board,
                                                 const chessroute::DistanceQuery& asked);

/// Replays the answer's route on a board of any size. Returns what is wrong with it, or nothing if
/// it is legal, visits what it must, and costs what the answer claims.
std::string route_fault(const chessroute::Board& board, const chessroute::Query& query,
                        const chessroute::Answer& answer);

}  // namespace support
