// The verdict on someone's own route, as text.
#include <algorithm>
#include <optional>
#include <ostream>

#include "board/moves.hpp"
#include "render/ansi.hpp"
#include "render/render.hpp"
#include "render/view.hpp"
#include "render/wording.hpp"

namespace chessroute::render {
namespace {

/// The first wall on the way, if `move` would get from `from` to `to` on an open board.
/// Gives up on a very long ride.
std::optional<Square> blocker(const Board& board, const Move& move, Square from, Square to) {
  constexpr std::int64_t longest_ride = 1 << 20;
  const std::int64_t steps = length(to - from) / length(move.leap);
  if (steps > std::min(move.range, longest_ride) || from + steps * move.leap != to) return {};
  std::optional<Square> found;
  const auto is_wall = [&](Square square) {
    if (board.is_wall(square)) found = square;
    return found.has_value();
  };
  while (from != to && !is_lamed(move, from, is_wall)) {
    from = from + move.leap;
    if (from != to && is_wall(from)) break;
  }
  return found;
}

/// Says that a wall, or the man who stands there, is at fault.
std::string blame(const Question& question, Square square, Phrase if_wall, Phrase if_man,
                  Language language) {
  const std::string name = square_words(question, square);
  const Man* const man = man_on(question.query.chess.men, square);
  if (man == nullptr) return say(if_wall, language, name);
  return say(if_man, language, name, man_words(*man, language).subject);
}

/// Why a move is illegal. If it `may_capture`, a wall on its last square is not the reason.
std::string fault(const Question& question, Square from, Square to, bool may_capture,
                  Language language) {
  const Board& board = question.board;
  const std::vector<Piece>& pieces = question.query.pieces;
  const std::string name = square_words(question, to);
  if (!board.extent().contains(to)) return say(words::fault_off_board, language, name);
  const auto any_moves_on = [&](const Board& on) {
    return std::any_of(pieces.begin(), pieces.end(),
                       [&](const Piece& piece) { return attacks(on, piece, from, to); });
  };
  if (!any_moves_on(Board(board.extent()))) {
    const std::string shape = offset_words(to - from, language);
    if (pieces.size() > 1) return say(words::fault_shape_of_all, language, shape);
    return say(words::fault_shape, language, piece_words(pieces[0], language).means, shape);
  }
  if (any_moves_on(board)) {
    if (board.is_avoided(to) && (may_capture || !board.is_wall(to))) {
      return say(words::fault_avoided, language, name);
    }
    return blame(question, to, words::fault_wall, words::fault_man, language);
  }
  for (const Piece& piece : pieces) {
    for (const Move& move : piece.moves()) {
      if (const std::optional<Square> wall = blocker(board, move, from, to)) {
        return blame(question, *wall, words::fault_wall_between, words::fault_man_between,
                     language);
      }
    }
  }
  return say(words::fault_blocked, language);
}

std::string headline(const Question& question, const std::vector<Square>& route,
                     const Verdict& verdict, Language language) {
  if (verdict.step) {
    const Square from = route.at(*verdict.step - 1);
    const Square to = route.at(*verdict.step);
    const bool last = std::all_of(route.begin() + static_cast<std::ptrdiff_t>(*verdict.step),
                                  route.end(), [&](Square square) { return square == to; });
    return say(words::verdict_step, language, *verdict.step, square_words(question, from),
               square_words(question, to),
               fault(question, from, to, last && question.query.capture, language));
  }
  if (verdict.missed) {
    const bool early = std::find(route.begin(), route.end(), *verdict.missed) != route.end();
    return say(early ? words::verdict_out_of_turn : words::verdict_missed, language,
               square_words(question, *verdict.missed));
  }
  const Cost cost = verdict.cost.value();
  const Cost best = verdict.best.value();
  if (cost == best) return say(words::verdict_best, language, cost_words(question, cost, language));
  if (cost.time == best.time) {
    return say(words::verdict_switches, language,
               say_count(words::n_switches, language, cost.switches - best.switches));
  }
  const std::int64_t excess = cost.time - best.time;
  if (question.query.pieces.size() > 1) return say(words::verdict_slow, language, excess);
  return say(words::verdict_long, language, say_count(words::n_moves, language, excess));
}

}  // namespace

void verdict_text(std::ostream& out, const Question& question, const std::vector<Square>& route,
                  const Verdict& verdict, const Style& style) {
  const Language language = style.language;
  out << bold(headline(question, route, verdict, language), style) << '\n';
  if (verdict.shortest()) return;
  if (verdict.cost) {
    out << say(words::verdict_own, language, cost_words(question, *verdict.cost, language)) << '\n';
  }
  out << (verdict.best
              ? say(words::verdict_ideal, language, cost_words(question, *verdict.best, language))
              : say(words::verdict_hopeless, language))
      << '\n';
}

}  // namespace chessroute::render
