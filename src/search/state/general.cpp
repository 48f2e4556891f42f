#include "search/state/general.hpp"

#include <algorithm>
#include <utility>

#include "search/rules/moves.hpp"
#include "search/state/distances.hpp"
#include "search/state/routes.hpp"

namespace chessroute::general {
namespace {

std::shared_ptr<const Grid> searchable_grid(const Task& task, std::int64_t layers) {
  require_searchable(task.board.extent(), layers);
  return Grid::of(task.board, task.query.pieces);
}

/// The given order, a leg for each stop; or one leg to the nearest of the targets.
class LegRule : public MoveRule<Targets> {
 public:
  explicit LegRule(const Task& task)
      : MoveRule(task, searchable_grid(task, PieceLayers(task.query).count()), {}),
        nearest_(task.query.order == Order::nearest),
        visit_(task.query.visit) {
    if (!nearest_) visit_.erase(std::unique(visit_.begin(), visit_.end()), visit_.end());
    if (visit_.size() == 1) visit_.push_back(visit_.front());
  }

  [[nodiscard]] std::size_t legs() const { return nearest_ ? 1 : visit_.size() - 1; }

  Slack start_leg(std::size_t leg) {
    if (std::exchange(leg_, leg) != leg) {
      stops().aim(grid(), std::span(visit_).subspan(leg + 1, nearest_ ? visit_.size() - 1 : 1));
    }
    return leg + 1 == legs() ? 0 : pieces().slack();
  }

 private:
  bool nearest_;
  std::vector<Square> visit_;
  std::optional<std::size_t> leg_;
};

Answer collect(const Task& task, const Monitor& monitor) {
  const std::shared_ptr<const Grid> grid = searchable_grid(task, layers_of(task));
  MoveRule rule(task, grid, Collection(*grid, task));
  return search_route(rule, task, rule.pieces().has_switches(), monitor);
}

/// Fills in the legs from one stop, with one piece in hand.
template <class Label>
void search_legs_from(LegRule& rule, std::span<const Square> stops, LegTable::End from,
                      LegTable& table, const Monitor& monitor) {
  std::vector<Cell> cells;
  for (const Square stop : stops) cells.push_back(rule.grid().cell(stop));
  const State start{cells[from.stop], static_cast<Layer>(from.piece)};
  std::size_t unsettled = (stops.size() - 1) * table.pieces();
  Search<Label, LegRule>(rule, {{start, {}}}, {}, monitor).run([&](State state, Score score) {
    for (std::size_t to = 1; to < cells.size(); ++to) {
      if (cells[to] != state.cell) continue;
      table.at(from, {to, state.layer}) = score;
      --unsettled;
    }
    return unsettled == 0 ? Next::stop : Next::expand;
  });
}

}  // namespace

std::int64_t layers_of(const Task& task) {
  const std::int64_t layers = PieceLayers(task.query).count();
  if (task.query.order != Order::any) return layers;
  return layers << (squares_to_collect(task).size() - (task.fixed_end ? 2 : 1));
}

Answer route(const Task& task, const Monitor& monitor) {
  if (task.query.order == Order::any) return collect(task, monitor);
  LegRule rule(task);
  return search_route(rule, task, rule.pieces().has_switches(), monitor);
}

Histogram distances(const Task& task, DistanceRange range, const Monitor& monitor) {
  LegRule rule(task);
  return search_distances(rule, task, range, monitor);
}

LegTable legs(const Task& task, const Monitor& monitor) {
  CHESSROUTE_REQUIRE(task.query.budgets.empty());
  LegRule rule(task);
  const std::vector<Square>& stops = task.query.visit;
  LegTable table(stops.size(), rule.layers());
  const auto search = is_priced(task) ? search_legs_from<PriceLabel> : search_legs_from<TimeLabel>;
  for (std::size_t stop = 0; stop < stops.size(); ++stop) {
    for (std::size_t piece = 0; piece < table.pieces(); ++piece) {
      search(rule, stops, {stop, piece}, table, monitor);
    }
  }
  return table;
}

}  // namespace chessroute::general
