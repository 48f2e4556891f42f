#include "search/search.hpp"

#include <utility>

#include "board/limits.hpp"
#include "board/moves.hpp"
#include "search/best_graph.hpp"
#include "search/cost.hpp"
#include "search/flood/flood.hpp"
#include "search/plain.hpp"

namespace chessroute {
namespace {

bool floods(const Board& board, std::span<const Piece> pieces) {
  return pieces.size() == 1 && flood::applies(board.extent(), pieces[0]);
}

Leg flood_leg(const Board& board, const Piece& piece, Square from, Square to,
              std::int64_t list_limit, const Monitor& monitor) {
  const bool listed = list_limit > 0;
  const bool reversible = piece.rules().reversible;
  std::optional<LevelTable> table;
  if (listed && !reversible) table.emplace(board.extent(), Density::sparse);
  flood::Flood flood(board, piece, from, {table ? &*table : nullptr, listed && reversible},
                     monitor);
  flood.run(endless, to);
  if (!flood.has_reached(to)) return {};
  return walk_leg_back(to, flood.level(), list_limit, [&](Square at, std::int64_t left) {
    std::optional<Square> found;
    for (const Move& move : piece.moves()) {
      ride(board, {-move.leap, move.range}, at, [&](Square before) {
        if (flood.is_at(before, left)) found = before;
        return !found;
      });
      if (found) break;
    }
    return found.value();
  });
}

/// Fills in the legs from one stop.
void flood_legs(const Board& board, const Piece& piece, std::span<const Square> stops,
                std::size_t from, LegTable& legs, const Monitor& monitor) {
  LevelTable table(board.extent(), Density::sparse);
  flood::Flood flood(board, piece, stops[from], {&table}, monitor);
  for (std::size_t to = 1; to < stops.size(); ++to) {
    flood.run(endless, stops[to]);
    if (const auto moves = table.at(stops[to])) legs.at({from, 0}, {to, 0}) = Cost{*moves};
  }
}

}  // namespace

Leg search_leg(const Board& board, const Piece& piece, Square from, Square to,
               std::int64_t list_limit, const Monitor& monitor) {
  require_searchable(board.extent());
  if (floods(board, {&piece, 1})) return flood_leg(board, piece, from, to, list_limit, monitor);
  PlainSearch search(board, {&piece, 1}, {from}, monitor);
  if (!search.settle(to)) return {};
  std::vector<Step> earlier;
  return walk_leg_back(to, search.cost({to}).value().time, list_limit,
                       [&](Square at, std::int64_t) {
                         search.before({at}, false, earlier);
                         return earlier.front().square;
                       });
}

Answer search_route(const Board& board, const Query& query, const Monitor& monitor) {
  require_searchable(board.extent(), query.pieces.size());
  std::vector<LegGraph> legs;
  const auto keep = [&](LegGraph leg) {
    // Past the listing limit, only the cost is wanted. Ends are at most one unit apart.
    if (leg.nodes.front().time <= max_listed_steps + 1) legs.push_back(std::move(leg));
  };
  const std::optional<Ending> ending =
      search_legs(board, query, query.route ? Keep::one : Keep::none, keep, monitor);
  if (!ending) return {};
  Answer answer{ending->cost};
  if (!query.route || ending->cost.time > max_listed_steps) return answer;
  walk_routes(query.visit.front(), legs, *ending, [&](std::span<const Step> route) {
    answer.route.assign(route.begin(), route.end());
    return false;
  });
  return answer;
}

LegTable search_table(const Board& board, std::span<const Piece> pieces,
                      std::span<const Square> stops, const Monitor& monitor) {
  require_searchable(board.extent(), pieces.size());
  LegTable table(stops.size(), pieces.size());
  for (std::size_t from = 0; from < stops.size(); ++from) {
    if (floods(board, pieces)) {
      flood_legs(board, pieces[0], stops, from, table, monitor);
      continue;
    }
    for (std::size_t first = 0; first < pieces.size(); ++first) {
      std::vector<Cost> costs(pieces.size(), one_switch);
      costs[first] = {};
      PlainSearch search(board, pieces, {stops[from], costs}, monitor);
      for (std::size_t to = 1; to < stops.size(); ++to) {
        if (to == from || !search.settle(stops[to])) continue;
        for (std::size_t last = 0; last < pieces.size(); ++last) {
          table.at({from, first}, {to, last}) = search.cost({stops[to], last});
        }
      }
    }
  }
  return table;
}

std::vector<std::int64_t> reach(const Board& board, std::span<const Piece> pieces, Square from,
                                std::int64_t within, LevelTable* table, const Monitor& monitor) {
  require_searchable(board.extent(), pieces.size());
  if (floods(board, pieces)) {
    flood::Flood flood(board, pieces[0], from, {table}, monitor);
    flood.run(within);
    return std::move(flood.histogram());
  }
  PlainSearch search(board, pieces, {from}, monitor);
  std::vector<std::int64_t> histogram;
  do {
    const std::int64_t level = std::ssize(histogram);
    // Of the pieces that stand on a square soonest, the first one counts it.
    const auto counts = [&](Step state) {
      for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        const std::optional<Cost> cost = search.cost({state.square, piece});
        if (cost && cost->time < level + (piece < state.piece ? 1 : 0)) return false;
      }
      return true;
    };
    histogram.push_back(0);
    for (const Step state : search.layer()) {
      if (pieces.size() > 1 && !counts(state)) continue;
      ++histogram.back();
      if (table != nullptr) table->set(state.square, level);
    }
  } while (std::ssize(histogram) <= within && search.advance());
  while (histogram.back() == 0) histogram.pop_back();
  return histogram;
}

}  // namespace chessroute
