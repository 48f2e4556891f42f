// Many queries on one map, against the better of A* and BFS; and the cost of one tiny query.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chessroute/chessroute.hpp>
#include <fstream>
#include <sstream>

#include "baselines/pairs.hpp"
#include "harness.hpp"
#include "inputs.hpp"

namespace bench {
namespace {

std::string one_a_line(const std::vector<int>& moves) {
  return fmt::format("{}\n", fmt::join(moves, "\n"));
}

/// Of each line that `batch` prints, keeps the time, or -1.
Work times_only(Work work) {
  work.answer = [whole = work.answer] {
    const std::string key = "\"time\":";
    std::vector<int> moves;
    std::istringstream lines(whole());
    for (std::string line; std::getline(lines, line);) {
      const std::size_t at = line.find(key);
      moves.push_back(at == std::string::npos ? -1 : std::stoi(line.substr(at + key.size())));
    }
    return one_a_line(moves);
  };
  return work;
}

Pair through_batch(const std::string& map, const std::string& piece, int count, bool routes) {
  const std::string trips = trips_input(map, count);
  return {
      times_only(command({"batch", batch_input(trips, routes), "--map", map, "--piece", piece})),
      faster_of(baseline_program({"astar", map, piece, trips}),
                baseline_program({"bfs", map, piece, trips}))};
}

Pair through_solver(const std::string& map, const std::string& piece) {
  std::ifstream file(map);
  const chessroute::Board board = chessroute::read_map(file);
  const baseline::Grid grid(baseline::load_file(map));
  const auto trips = baseline::parse_trips(baseline::load_file(trips_input(map, 5000)));
  const auto ours = [=] {
    chessroute::Solver solver;
    chessroute::Query query{.pieces = {chessroute::parse_piece(piece)}, .route = false};
    std::vector<int> moves;
    for (const baseline::Trip& trip : trips) {
      query.visit = {{trip[0], trip[1]}, {trip[2], trip[3]}};
      const auto cost = solver.best_route(board, query).cost;
      moves.push_back(cost ? static_cast<int>(cost->time) : -1);
    }
    return moves;
  };
  const auto theirs = [&](const char* method) {
    return call([=] { return baseline::trip_moves(grid, method, piece, trips); }, one_a_line);
  };
  return {call(ours, one_a_line), faster_of(theirs("astar"), theirs("bfs"))};
}

/// `map` returns the map's path.
void add_batch_rows(const std::string& name, int count, const std::function<std::string()>& map) {
  for (const char* piece : {"knight", "king", "xiangqi-horse"}) {
    add_row(fmt::format("Batch of {} pairs: {}, {}", count, name, piece), faster(1.8, 5),
            [=] { return through_batch(map(), piece, count, false); });
  }
}

void add_solver_rows(const std::string& name, const std::function<std::string()>& map) {
  for (const char* piece : {"knight", "king", "xiangqi-horse"}) {
    add_row(fmt::format("Solver, 5000 pairs: {}, {}", name, piece), faster(1, 2.5),
            [=] { return through_solver(map(), piece); });
  }
}

Work one_move(const char* side) {
  return command({"route", "0,0", "1,2", "--size", side, "--wall", "5,5", "--format", "json"});
}

const Rows batch_rows([] {
  for (const auto& [name, count] : {std::pair("Berlin_1_256", 4000), std::pair("brc202d", 2000),
                                    std::pair("maze512-32-9", 1000)}) {
    if (const auto path = public_map(name)) add_batch_rows(name, count, [=] { return *path; });
  }
  add_batch_rows("a random map of 1024 by 1024", 500, [] { return random_map(1024); });
  if (const auto path = public_map("Berlin_1_256")) {
    add_row("Batch of 4000 pairs, listing our routes: Berlin_1_256, king", {},
            [=] { return through_batch(*path, "king", 4000, true); });
  }
  if (const auto path = public_map("room-64-64-8"))
    add_solver_rows("room-64-64-8", [=] { return *path; });
  add_solver_rows("a random map of 64 by 64", [] { return random_map(64); });
  add_row("One move, with one wall: a side of 16,000 against 100", at_most(3, 1.2), [] {
    return Pair{one_move("16000"), one_move("100")};
  });
});

}  // namespace
}  // namespace bench
