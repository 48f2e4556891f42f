#include "render/svg/marks.hpp"

#include "render/collector.hpp"
#include "render/svg/tokens.hpp"
#include "render/view.hpp"

namespace chessroute::render {
namespace {

/// The squares of `visit` from `first` up to `last`.
Stops stops_between(const Question& question, std::size_t first, std::size_t last) {
  const Query& query = question.query;
  Stops stops;
  for (std::size_t i = first; i < last; ++i) {
    Stop& stop = stops[query.visit[i]];
    if (question.numbered) {
      stop.numbers = std::to_string(i + 1);
    } else if (query.order == Order::given && i + 1 < query.visit.size()) {
      add_to_list(stop.numbers, i);
    } else {
      stop.target = true;
    }
  }
  return stops;
}

}  // namespace

Stops stops_in(const Question& question, std::span<const Step> route, Stage stage) {
  const std::vector<Square>& visit = question.query.visit;
  if (!question.numbered) return stops_between(question, 1, visit.size());

  if (route.empty()) return {};
  Collector collector(question.query);
  std::size_t first = 0;
  for (std::size_t time = 0; time <= stage.end; ++time) {
    collector.stop_on(route[time].square);
    if (time == stage.begin && time > 0) first = collector.count();
  }
  return stops_between(question, first, collector.count());
}

void draw_mover(Canvas& canvas, const Question& question, std::optional<std::size_t> piece,
                Disc place) {
  const std::vector<Piece>& pieces = question.query.pieces;
  if (!piece && pieces.size() > 1) return draw_start(canvas, place);
  const bool white = !question.query.chess.men.empty() && !question.query.chess.black;
  draw_piece(canvas, pieces.at(piece.value_or(0)), place, piece_colour(piece.value_or(0)), white);
}

}  // namespace chessroute::render
