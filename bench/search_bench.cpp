// The searches. "The map" has 4096 by 4096 squares, a fifth of them walls.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chessroute/chessroute.hpp>
#include <optional>
#include <sstream>

#include "baselines/grid.hpp"
#include "harness.hpp"
#include "inputs.hpp"

namespace bench {
namespace {

using chessroute::Square;
using Words = std::vector<std::string>;

Words summary_of(const std::string& piece, int side = 4096) {
  return {"distances", "0,0",      "--map", random_map(side), "--piece", piece,
          "--summary", "--format", "json"};
}

Words far_route() {
  return {"route", "0,0", "4095,4095", "--map", random_map(4096), "--format", "json"};
}

/// Two best routes may differ, so only the times are compared.
Work time_only(Work work) {
  work.answer = [whole = work.answer] { return whole().substr(0, whole().find("\"moves\"")); };
  return work;
}

/// The whole table as one number, in which any one wrong distance shows.
template <class At>
std::string digest(const baseline::Grid& grid, const At& at) {
  std::uint64_t sum = 0;
  for (Square square; square.row < grid.rows; ++square.row) {
    for (square.col = 0; square.col < grid.cols; ++square.col) sum = sum * 1'000'003 + at(square);
  }
  return std::to_string(sum);
}

/// Both sides start from a map in memory, on the first open square from its corner or middle.
/// The baseline writes into its array, so each of its searches begins with a copy.
Pair search_alone(const std::string& path, const std::string& piece, bool table,
                  bool from_middle = false) {
  const std::string text = baseline::load_file(path);
  std::istringstream stream(text);
  const chessroute::Board board = chessroute::read_map(stream);
  const auto grid = std::make_shared<const baseline::Grid>(text);
  chessroute::DistanceQuery query{
      .from = {from_middle ? grid->rows / 2 + 1 : 0, from_middle ? grid->cols / 2 : 0},
      .pieces = {chessroute::parse_piece(piece)},
      .table = table};
  while (board.is_wall(query.from)) {
    if (++query.from.col == grid->cols) query.from = {query.from.row + 1, 0};
  }
  const auto counts = [](const std::vector<std::int64_t>& histogram) {
    return fmt::format("{}", fmt::join(histogram, " "));
  };
  const auto theirs = [=] {
    baseline::Grid copy = *grid;
    std::vector<std::int64_t> histogram =
        queue_bfs(copy, piece, copy.index(query.from.row, query.from.col));
    return std::pair(std::move(copy), std::move(histogram));
  };
  return {call([=] { return chessroute::distances(board, query); },
               [=](const chessroute::Distances& found) {
                 if (!table) return counts(found.histogram());
                 return digest(*grid, [&](Square at) { return found.at(at).value_or(-1); });
               }),
          call(theirs, [=](const auto& found) {
            if (!table) return counts(found.second);
            return digest(*grid, [&](Square at) {
              return std::max(found.first.cells[grid->index(at.row, at.col)], -1);
            });
          })};
}

void add_summary_row(const std::string& piece, Goal goal) {
  add_row("The map, " + piece + ", against the queue BFS", goal, [=] {
    return Pair{command(summary_of(piece)), baseline_program({"summary", random_map(4096), piece})};
  });
}

void add_public_map_rows() {
  for (const char* name : {"Berlin_1_256", "brc202d", "den520d", "maze512-32-9", "room-64-64-8"}) {
    const std::optional<std::string> path = public_map(name);
    if (!path) continue;
    for (const char* piece : {"knight", "king", "rook"}) {
      add_row(fmt::format("Search alone: {}, {}", name, piece), faster(1, 3),
              [=] { return search_alone(*path, piece, false, true); });
    }
  }
}

const Rows search_rows([] {
  add_summary_row("knight", faster(10, 30));
  add_row("The map, knight, against Boost.Graph", faster(100, 300), [] {
    return Pair{command(summary_of("knight")), baseline_program({"boost", random_map(4096)})};
  });
  for (const char* piece : {"king", "rook", "queen"}) add_summary_row(piece, faster(8, 25));
  add_summary_row("bishop", faster(4, 12));
  add_summary_row("xiangqi-horse", faster(8, 20));
  add_summary_row("R4", faster(6, 15));
  add_row("The map, knight and king with switches, against the queue BFS", faster(8, 25), [] {
    Words words = summary_of("knight");
    words.insert(words.end(), {"--piece", "king"});
    return Pair{command(words), baseline_program({"switches", random_map(4096)})};
  });
  add_summary_row("nightrider", faster(0.8, 5));
  // The flood takes no move of over 8 squares but a slide, so it declines these two.
  for (const char* piece : {"R9", "9:2"}) add_summary_row(piece, faster(0.8, 5));
  add_row("Terrain of 2048 by 2048 with costs up to 9, king, against Dial's buckets", faster(3, 7),
          [] {
            const std::string costs = random_costs(2048);
            return Pair{command({"distances", "0,0", "--costs", costs, "--piece", "king",
                                 "--summary", "--format", "json"}),
                        baseline_program({"dial", costs})};
          });
  add_row("The map, the knight's whole table, in the library", faster(4, 10),
          [] { return search_alone(random_map(4096), "knight", true); });
  add_row("The map, one knight's route between opposite corners", faster(8, 40), [] {
    return Pair{time_only(command(far_route())),
                time_only(baseline_program({"route", random_map(4096)}))};
  });
  add_row("The map, against one with a tenth of the squares", at_most(14, 10), [] {
    return Pair{command(summary_of("knight")), unchecked(command(summary_of("knight", 1295)))};
  });
  add_memory_row("Peak memory, the map's summary", 32, 12, [] { return summary_of("knight"); });
  add_memory_row("Peak memory, the map's one route", 32, 12, far_route);
  add_public_map_rows();
  add_row("Search alone: a maze of 2048 by 2048, king", faster(1, 3),
          [] { return search_alone(maze_map(2048), "king", false); });
  add_row("Search alone: a winding corridor of 2048 by 2048, king", faster(1, 3),
          [] { return search_alone(corridor_map(2048), "king", false); });
});

}  // namespace
}  // namespace bench
