// Chess positions, and the rules for a route that is played in one.
#pragma once

#include <chessroute/geometry.hpp>
#include <vector>

namespace chessroute {

/// A piece or a pawn that stands in a position.
struct Man {
  Square square;
  /// As in FEN: upper case for White. A letter outside KQRBNP is a variant's man, who is a wall
  /// with unknown moves.
  char letter = 'P';
  /// Whether the letter had a `+` before it, as in shogi. Such a man's moves are unknown too.
  bool promoted = false;
};

struct Position {
  Extent extent;
  /// Sorted by square.
  std::vector<Man> men;
  bool black_to_move = false;
};

/// What ends a route.
enum class Goal {
  /// The mover has stopped on the squares to visit.
  visit,
  /// The mover's side attacks an enemy king.
  check,
  /// The enemy has only kings left.
  capture_all,
};

/// The men around the mover, who never move, and the rules of chess that hold among them.
struct Chess {
  /// Every man but the mover, sorted by square. Each stands on a wall of the board.
  std::vector<Man> men;
  /// Whether the mover is Black's.
  bool black = false;
  /// Whether the mover is a pawn. Then the query's pieces are the pawn, and the queen, rook, bishop
  /// and knight that it may become.
  bool pawn = false;
  /// Whether the mover may take any enemy man but a king. A goal other than `visit` implies it.
  bool captures = false;
  /// With captures: after each move, no enemy man may attack the mover or a king of his side.
  /// Without captures the attacked squares never change, so the board has them as avoided.
  bool safe = false;
  Goal goal = Goal::visit;
  /// Whether the mover stands in a position, even one with no other men. Then moves have SAN.
  bool in_position = false;
  /// For `verify` alone: what the route's pawn becomes, as `q`, `r`, `b` or `n`. With 0, it becomes
  /// whichever piece suits the route.
  char promotion = 0;
};

}  // namespace chessroute
