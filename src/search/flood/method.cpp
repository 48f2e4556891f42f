#include "search/flood/method.hpp"

#include "search/flood/budget.hpp"
#include "search/flood/spread.hpp"
#include "search/leg.hpp"

namespace chessroute::flood {

std::optional<Answer> route(const Task& task, Workspace& workspace, const Monitor& monitor) {
  const Board& board = task.board;
  const Piece& piece = task.query.pieces.front();
  std::optional<LegFinder>& finder = workspace.finder;
  if (!finder || finder->piece() != piece || workspace.board.terrain() != board.terrain() ||
      workspace.board.extent() != board.extent()) {
    if (!LegFinder::takes(board, piece)) return std::nullopt;
    finder.emplace(board, piece);
    workspace.board = board;
  }
  return answer_of(finder->find(task.query.visit.front(), task.query.visit.back(),
                                list_limit_of(task.query), monitor));
}

std::optional<Answer> time_on_budget(const Task& task, const Monitor& monitor) {
  const Query& query = task.query;
  if (!query.mix || !can_budget(task.board, query.pieces, query.budgets)) return std::nullopt;
  return answer_of({least_time(task.board, query.pieces, query.budgets, query.visit.front(),
                               query.visit.back(), monitor),
                    {}});
}

std::optional<Histogram> distances(const Task& task, DistanceRange range, const Monitor& monitor) {
  const Query& query = task.query;
  if (!can_spread(task.board, query.pieces, query.mix)) return std::nullopt;
  std::vector<Square> sources = task.also_from;
  sources.push_back(query.visit.front());
  Histogram histogram;
  for (const std::int64_t count :
       spread(task.board, {query.pieces, query.mix, sources, range.within, range.table}, monitor)) {
    histogram.push_back(count);
  }
  return histogram;
}

}  // namespace chessroute::flood
