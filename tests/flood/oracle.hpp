// What the floods are compared with: Dijkstra's search, which knows only the public Board and
// Piece.
#pragma once

#include <chessroute/board.hpp>
#include <chessroute/piece.hpp>
#include <cstdint>
#include <optional>
#include <vector>

namespace oracle {

/// The squares on which one move can land.
std::vector<chessroute::Square> moves_from(const chessroute::Board& board,
                                           const chessroute::Piece& piece, chessroute::Square from);

struct Question {
  std::vector<chessroute::Piece> pieces;
  std::vector<chessroute::Square> sources;
  bool mix = false;
  /// The most moves as the first piece.
  std::int64_t budget = chessroute::endless;
};

/// Each square's distance, row by row.
std::vector<std::optional<std::int64_t>> distances(const chessroute::Board& board,
                                                   const Question& question);

}  // namespace oracle
