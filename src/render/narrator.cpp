#include "render/narrator.hpp"

#include <algorithm>

#include "render/view.hpp"

namespace chessroute::render {

Narrator::Narrator(const Question& question, Language language)
    : question_(question), language_(language), collector_(question.query) {
  for (const Piece& piece : question.query.pieces) pieces_.push_back(piece_words(piece, language));
}

std::string Narrator::tell(Step step) {
  std::string line = action(step);
  const std::size_t before = collected();
  collector_.stop_on(step.square);
  if (collected() != before) line += news(before);
  last_ = step;
  return line;
}

std::string Narrator::action(Step step) const {
  const std::string square = square_words(question_, step.square);
  const PieceWords& piece = pieces_.at(step.piece);
  if (!last_) return say(words::tell_start, language_, square, piece.means);
  if (last_->square == step.square) return say(words::tell_switch, language_, square, piece.means);
  return say(words::tell_move, language_, piece.object, square,
             offset_words(step.square - last_->square, language_));
}

std::string Narrator::news(std::size_t collected_before) const {
  const Query& query = question_.query;
  const std::size_t total = query.visit.size();
  if (question_.numbered) return ' ' + say(words::tell_number, language_, collected());
  if (query.order == Order::any && total > 2) {
    if (collected() == 1) return {};
    return ' ' + say(words::tell_one_of, language_, collected() - 1, total - 1);
  }
  std::string text;
  const std::size_t stops_end = std::min(collected(), total - 1);
  for (std::size_t stop = std::max<std::size_t>(collected_before, 1); stop < stops_end; ++stop) {
    text += ' ' + say(words::tell_stop, language_, stop);
  }
  if (collected() < total) return text;
  const Man* const taken = man_on(question_.query.chess.men, query.visit.back());
  if (taken == nullptr) return text + ' ' + say(words::tell_target, language_);
  return text + ' ' + say(words::tell_capture, language_, man_words(*taken, language_).object);
}

}  // namespace chessroute::render
