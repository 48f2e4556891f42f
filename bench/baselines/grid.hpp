// A queue BFS on a padded flat array of ints, with the moves known to the compiler.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace baseline {

std::string load_file(const std::string& path);

using Leaps = std::array<std::array<int, 2>, 8>;
inline constexpr Leaps knight_leaps = {
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};
inline constexpr Leaps king_leaps = {
    {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

/// A map with a border of walls, so that no move needs a bounds check.
struct Grid {
  static constexpr int wall = -2;
  static constexpr int unseen = -1;

  /// All walls. The border is `margin` squares wide, which must be as long as the longest leap.
  Grid(int height, int breadth, int margin = 2);
  /// From the text of a Moving AI map.
  explicit Grid(std::string_view text, int margin = 2);

  [[nodiscard]] int index(std::int64_t row, std::int64_t col) const {
    return static_cast<int>((row + border) * width + col + border);
  }

  int border = 0;
  int rows = 0;
  int cols = 0;
  int width = 0;
  /// `wall`, `unseen` or a distance.
  std::vector<int> cells;
};

/// Writes each square's distance into the grid, and returns how many lie at each. Stops once it
/// has reached `goal`. The piece is knight, king, xiangqi-horse, rook, bishop, queen, R4, R9,
/// nightrider, or the leaper 9:2.
std::vector<std::int64_t> queue_bfs(Grid& grid, std::string_view piece, int start, int goal = 0);

/// The number of squares at each distance for a knight and a king that may switch.
std::vector<std::int64_t> knight_and_king_bfs(const Grid& grid, int start);

/// The number of squares at each price for a king from the top left, by Dial's buckets. The text
/// has a line for each row, and a digit from 1 to 9 for each square.
std::vector<std::int64_t> dial_king(std::string_view text);

}  // namespace baseline
