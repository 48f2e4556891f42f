#include "formats/setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chessroute/error.hpp>
#include <utility>

#include "board/moves.hpp"
#include "board/rules.hpp"
#include "formats/squares.hpp"
#include "text/text.hpp"

namespace chessroute {
namespace {

bool is_black(Man man) { return is_lower(man.letter); }

/// A pawn stands for its two captures.
const Piece& piece_of(Man man) {
  static const Piece white_pawn = Piece::from_offsets("pawn", {{-1, -1}, {-1, 1}});
  static const Piece black_pawn = Piece::from_offsets("pawn", {{1, -1}, {1, 1}});
  const std::size_t kind = std::string_view("pkqrbn").find(to_lower(man.letter));
  if (kind == 0) return is_black(man) ? black_pawn : white_pawn;
  return orthodox_piece(static_cast<Orthodox>(kind));
}

bool is_mover_black(const Position& position, Square start) {
  const Man* const mover = man_on(position.men, start);
  return mover != nullptr ? is_black(*mover) : position.black_to_move;
}

std::string man_name(const Question& question, Man man) {
  return fmt::format("the {} {} on {}", is_black(man) ? "black" : "white", piece_of(man).name(),
                     square_name(man.square, question.notation, question.board.extent()));
}

void lift_mover(const Position& position, bool is_mover, Question& question) {
  const Square start = question.query.visit.front();
  question.query.chess.black = is_mover_black(position, start);
  std::vector<Square> walls;
  for (const Man man : position.men) {
    if (man.square != start) {
      question.query.chess.men.push_back(man);
      walls.push_back(man.square);
    } else if (is_mover) {
      if (to_lower(man.letter) == 'p') {
        throw Error(man_name(question, man) + " cannot be the mover; name a piece to move instead");
      }
      question.query.pieces = {piece_of(man)};
    }
  }
  question.board = question.board.with_walls(walls);
}

/// Whether the route ends in a capture. Refuses any other piece on a square to visit.
bool ends_in_capture(const Question& question) {
  const std::vector<Square>& visit = question.query.visit;
  for (auto stop = visit.begin(); stop != visit.end(); ++stop) {
    const Man* const man = man_on(question.query.chess.men, *stop);
    if (man == nullptr) continue;
    const bool is_last = std::all_of(stop, visit.end(), [&](Square at) { return at == *stop; });
    const bool is_enemy = is_black(*man) != question.query.chess.black;
    if (is_enemy && is_last && question.query.order == Order::given) return true;
    throw Error(man_name(question, *man) + " stands on a square to visit; only an enemy piece on " +
                "the last square of a given order can be captured");
  }
  return false;
}

/// Of the walls, only a piece to capture can be unsafe.
std::vector<Square> unsafe_squares(const Question& question) {
  std::vector<Square> unsafe;
  for (const Man man : question.query.chess.men) {
    if (is_black(man) == question.query.chess.black) continue;
    for (const Move& move : piece_of(man).moves()) {
      ride(question.board, move, man.square, [&](Square to) {
        const bool is_prey = question.query.capture && to == question.query.visit.back();
        if (is_prey || !question.board.is_wall(to)) unsafe.push_back(to);
        return true;
      });
    }
  }
  return unsafe;
}

}  // namespace

Question pose(const Setup& setup, std::vector<Square> visit, Order order, Notation notation) {
  Question question{setup.board, {.visit = std::move(visit), .order = order}, notation};
  const Square start = question.query.visit.front();
  if (setup.board.is_wall(start)) {
    throw Error(fmt::format("the start, {}, is a wall; it must be an open square",
                            square_name(start, notation, setup.board.extent())));
  }
  if (!setup.pieces.empty()) question.query.pieces = setup.pieces;
  if (!setup.position) return question;
  lift_mover(*setup.position, setup.pieces.empty(), question);
  question.query.capture =
      ends_in_capture(question) && !setup.board.is_wall(question.query.visit.back());
  if (setup.safe) question.board = question.board.with_avoided(unsafe_squares(question));
  return question;
}

Question pose_for_route(const Setup& setup, const std::vector<Square>& route,
                        const std::vector<Square>& visit, Order order, Notation notation) {
  std::vector<Square> stops{route.front()};
  stops.insert(stops.end(), visit.begin(), visit.end());
  // A route that ends on a piece of its own side has an illegal step, which is for `verify` to
  // name.
  if (setup.position) {
    const Man* const last = man_on(setup.position->men, route.back());
    if (last != nullptr && is_black(*last) != is_mover_black(*setup.position, route.front())) {
      stops.push_back(route.back());
    }
  }
  Question question = pose(setup, std::move(stops), order, notation);
  question.query.visit = visit;
  return question;
}

}  // namespace chessroute
