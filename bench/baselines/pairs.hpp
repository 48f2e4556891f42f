// Query after query on one map, as a game would answer them: the piece is known to the compiler,
// and nothing is allocated or cleared between queries.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "baselines/grid.hpp"

namespace baseline {

/// The row and column of a start, then those of its target.
using Trip = std::array<int, 4>;

/// From a text with four numbers for each.
std::vector<Trip> parse_trips(std::string_view text);

/// The moves of each trip, or -1. The method is "bfs" or "astar", and the piece is knight, king or
/// xiangqi-horse.
std::vector<int> trip_moves(const Grid& grid, std::string_view method, std::string_view piece,
                            std::span<const Trip> trips);

}  // namespace baseline
