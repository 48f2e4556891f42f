#include "baselines/grid.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>
#include <fstream>
#include <memory>
#include <stdexcept>

namespace baseline {
namespace {

constexpr Leaps long_leaps = {
    {{-9, -2}, {-9, 2}, {-2, -9}, {-2, 9}, {2, -9}, {2, 9}, {9, -2}, {9, 2}}};

/// `expand(at, distance, visit)` calls `visit` for each unseen square one move from `at`.
template <class Expand>
std::vector<std::int64_t> search(Grid& grid, int start, int goal, const Expand& expand) {
  int* const cells = grid.cells.data();
  const auto queue = std::make_unique_for_overwrite<int[]>(grid.cells.size());  // NOLINT(*c-arrays)
  const int* head = queue.get();
  int* tail = queue.get();
  *tail++ = start;
  cells[start] = 0;
  std::vector<std::int64_t> histogram;
  for (int distance = 1; head != tail; ++distance) {
    histogram.push_back(tail - head);
    if (cells[goal] >= 0) break;
    for (const int* const end = tail; head != end; ++head) {
      expand(*head, distance, [&](int to) {
        cells[to] = distance;
        *tail++ = to;
      });
    }
  }
  return histogram;
}

std::vector<std::int64_t> leap(Grid& grid, int start, int goal, const std::array<int, 8> leaps) {
  return search(grid, start, goal,
                [leaps, cells = grid.cells.data()](int at, int, const auto& visit) {
                  for (const int step : leaps) {
                    if (cells[at + step] == Grid::unseen) visit(at + step);
                  }
                });
}

/// A ray goes on past squares of its own level, and stops at nearer ones, so the search is linear.
/// A range of 0 is no bound.
template <int Range = 0, std::size_t Directions>
std::vector<std::int64_t> slide(Grid& grid, int start, int goal,
                                const std::array<int, Directions> steps) {
  return search(grid, start, goal,
                [steps, cells = grid.cells.data()](int at, int distance, const auto& visit) {
                  for (const int step : steps) {
                    int left = Range;
                    for (int to = at + step; cells[to] == Grid::unseen || cells[to] == distance;
                         to += step) {
                      if (cells[to] == Grid::unseen) visit(to);
                      if (Range != 0 && --left == 0) break;
                    }
                  }
                });
}

std::vector<std::int64_t> trot(Grid& grid, int start, int goal) {
  const int w = grid.width;
  return search(grid, start, goal, [w, cells = grid.cells.data()](int at, int, const auto& visit) {
    for (const int leg : {-w, -1, 1, w}) {
      if (cells[at + leg] == Grid::wall) continue;
      const int aside = leg == 1 || leg == -1 ? w : 1;
      for (const int to : {at + 2 * leg - aside, at + 2 * leg + aside}) {
        if (cells[to] == Grid::unseen) visit(to);
      }
    }
  });
}

std::array<int, 8> steps_of(const Leaps& leaps, int width) {
  std::array<int, 8> steps{};
  std::transform(leaps.begin(), leaps.end(), steps.begin(),
                 [width](std::array<int, 2> leap) { return leap[0] * width + leap[1]; });
  return steps;
}

int header_number(std::string_view text, std::string_view name) {
  text.remove_prefix(text.find(name) + name.size());
  int value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

}  // namespace

std::string load_file(const std::string& path) {
  std::string text(std::filesystem::file_size(path), '\0');
  std::ifstream(path, std::ios::binary).read(text.data(), std::ssize(text));
  return text;
}

Grid::Grid(int height, int breadth, int margin)
    : border(margin),
      rows(height),
      cols(breadth),
      width(cols + 2 * border),
      cells(static_cast<std::size_t>(rows + 2 * border) * width, wall) {}

Grid::Grid(std::string_view text, int margin)
    : Grid(header_number(text, "height "), header_number(text, "width "), margin) {
  text.remove_prefix(text.find("map"));
  for (int row = 0; row < rows; ++row) {
    text.remove_prefix(text.find('\n') + 1);
    std::transform(text.begin(), text.begin() + cols, &cells[index(row, 0)],
                   [](char letter) { return letter == '.' ? unseen : wall; });
  }
}

std::vector<std::int64_t> queue_bfs(Grid& grid, std::string_view piece, int start, int goal) {
  const int w = grid.width;
  const std::array around = steps_of(king_leaps, w);
  if (piece == "knight") return leap(grid, start, goal, steps_of(knight_leaps, w));
  if (piece == "nightrider") return slide(grid, start, goal, steps_of(knight_leaps, w));
  if (piece == "R4") return slide<4>(grid, start, goal, std::array{-w, -1, 1, w});
  if (piece == "R9") return slide<9>(grid, start, goal, std::array{-w, -1, 1, w});
  if (piece == "9:2") return leap(grid, start, goal, steps_of(long_leaps, w));
  if (piece == "king") return leap(grid, start, goal, around);
  if (piece == "queen") return slide(grid, start, goal, around);
  if (piece == "rook") return slide(grid, start, goal, std::array{-w, -1, 1, w});
  if (piece == "bishop") return slide(grid, start, goal, std::array{-w - 1, -w + 1, w - 1, w + 1});
  if (piece == "xiangqi-horse") return trot(grid, start, goal);
  throw std::invalid_argument("the baseline has no such piece");
}

std::vector<std::int64_t> knight_and_king_bfs(const Grid& grid, int start) {
  // A state is twice a cell, plus 1 for the king, so a square's two states share a cache line.
  std::vector<int> times(2 * grid.cells.size());
  for (std::size_t state = 0; state < times.size(); ++state) times[state] = grid.cells[state / 2];
  const std::array steps = {steps_of(knight_leaps, grid.width), steps_of(king_leaps, grid.width)};
  std::vector<int> level{2 * start, 2 * start + 1};
  std::vector<int> next;
  for (const int state : level) times[state] = 0;
  std::vector<std::int64_t> histogram{1};
  for (int time = 1; !level.empty(); ++time, level.swap(next)) {
    next.clear();
    std::int64_t squares = 0;
    const auto visit = [&](int to) {
      if (times[to] != Grid::unseen) return;
      times[to] = time;
      squares += times[to ^ 1] == Grid::unseen ? 1 : 0;
      next.push_back(to);
    };
    for (const int state : level) {
      visit(state ^ 1);
      for (const int step : steps[state & 1]) visit(state + 2 * step);
    }
    histogram.push_back(squares);
  }
  while (histogram.back() == 0) histogram.pop_back();
  return histogram;
}

std::vector<std::int64_t> dial_king(std::string_view text) {
  const std::size_t cols = text.find('\n');
  const std::size_t rows = text.size() / (cols + 1);
  const int width = static_cast<int>(cols + 1);
  // A square's cost, until it is queued; then 0, like the border that stands where the lines ended.
  std::vector<std::uint8_t> costs((rows + 2) * width + 2);
  const int start = width + 1;
  std::transform(text.begin(), text.end(), costs.begin() + start, [](char digit) {
    return static_cast<std::uint8_t>(digit == '\n' ? 0 : digit - '0');
  });
  const std::array steps = steps_of(king_leaps, width);
  std::array<std::vector<int>, 16> buckets{{{start}}};
  costs[start] = 0;
  std::vector<std::int64_t> histogram;
  for (std::size_t price = 0; price < histogram.size() + buckets.size(); ++price) {
    std::vector<int>& due = buckets[price % buckets.size()];
    if (due.empty()) continue;
    histogram.resize(price);
    histogram.push_back(std::ssize(due));
    for (const int at : due) {
      for (const int step : steps) {
        const int cost = costs[at + step];
        if (cost == 0) continue;
        costs[at + step] = 0;
        buckets[(price + cost) % buckets.size()].push_back(at + step);
      }
    }
    due.clear();
  }
  return histogram;
}

}  // namespace baseline
