#include "baselines/pairs.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <limits>

#include "baselines/numbers.hpp"

namespace baseline {
namespace {

enum class Leaper { knight, king, horse };

template <Leaper Piece>
class Pathfinder {
 public:
  explicit Pathfinder(const Grid& grid)
      : grid_(grid), marks_(grid.cells.size()), queue_(grid.cells.size()) {
    std::transform(grid.cells.begin(), grid.cells.end(), marks_.begin(),
                   [](int cell) { return cell == Grid::wall ? 0 : highest; });
  }

  int bfs(const Trip& trip) {
    const int goal = begin(trip);
    int* tail = queue_.data();
    *tail++ = grid_.index(trip[0], trip[1]);
    const std::uint32_t* const marks = marks_.data();
    const std::uint32_t stale = zero_ + longest;
    for (const int* head = queue_.data(); head != tail && marks[goal] >= stale; ++head)
      relax(*head, [&](int to, int /*rows*/, int /*cols*/) { *tail++ = to; });
    return moves_to(goal);
  }

  /// A move raises the estimate by at most 2, so four stacks make the priority queue. Of equal
  /// estimates the newest goes first, which heads straight for the goal.
  int astar(const Trip& trip) {
    const int goal = begin(trip);
    for (std::vector<Node>& stack : stacks_) stack.clear();
    const Node start{grid_.index(trip[0], trip[1]), static_cast<std::int16_t>(trip[0] - trip[2]),
                     static_cast<std::int16_t>(trip[1] - trip[3])};
    std::uint32_t estimate = zero_ + open_distance(start);
    stacks_[estimate % 4].push_back(start);
    const auto any_left = [&] {
      return !std::all_of(stacks_.begin(), stacks_.end(),
                          [](auto& stack) { return stack.empty(); });
    };
    for (; marks_[goal] > estimate && any_left(); ++estimate) {
      std::vector<Node>& stack = stacks_[estimate % 4];
      while (!stack.empty() && marks_[goal] > estimate) {
        const Node node = stack.back();
        stack.pop_back();
        const std::uint32_t mark = marks_[node.cell];
        if (mark + open_distance(node) != estimate) continue;
        relax(node.cell, [&](int to, int rows, int cols) {
          const Node next{to, static_cast<std::int16_t>(node.rows + rows),
                          static_cast<std::int16_t>(node.cols + cols)};
          stacks_[(mark + 1 + open_distance(next)) % 4].push_back(next);
        });
      }
    }
    return moves_to(goal);
  }

 private:
  /// A cell, and its offset from the goal.
  struct Node {
    int cell;
    std::int16_t rows;
    std::int16_t cols;
  };

  static constexpr std::uint32_t highest = std::numeric_limits<std::uint32_t>::max();
  static constexpr std::uint32_t longest = 1U << 16U;

  static std::uint32_t open_distance(Node node) {
    const int longer = std::max(std::abs(node.rows), std::abs(node.cols));
    if (Piece == Leaper::king) return longer;
    const int sum = std::abs(node.rows) + std::abs(node.cols);
    const int moves = std::max((longer + 1) / 2, (sum + 2) / 3);
    return moves + ((moves ^ sum) & 1);
  }

  /// Marks the start, and returns the goal's cell.
  int begin(const Trip& trip) {
    zero_ -= longest;
    marks_[grid_.index(trip[0], trip[1])] = zero_;
    return grid_.index(trip[2], trip[3]);
  }

  [[nodiscard]] int moves_to(int goal) const {
    return marks_[goal] - zero_ < longest ? static_cast<int>(marks_[goal] - zero_) : -1;
  }

  /// Lowers the mark of each cell one move on, and reports those that it lowered.
  template <class Lowered>
  void relax(int from, const Lowered& lowered) {
    std::uint32_t* const marks = marks_.data();
    const std::uint32_t next = marks[from] + 1;
    const int width = grid_.width;
#pragma GCC unroll 8
    for (const auto& [rows, cols] : Piece == Leaper::king ? king_leaps : knight_leaps) {
      const int to = from + rows * width + cols;
      if (Piece == Leaper::horse && marks[from + rows / 2 * width + cols / 2] == 0) continue;
      if (marks[to] <= next) continue;
      marks[to] = next;
      lowered(to, rows, cols);
    }
  }

  const Grid& grid_;
  /// 0 for a wall, else `zero_` plus the distance. Each query lowers `zero_`, so that the marks of
  /// earlier queries read as far away.
  std::vector<std::uint32_t> marks_;
  std::uint32_t zero_ = highest;
  std::vector<int> queue_;
  std::array<std::vector<Node>, 4> stacks_;
};

template <Leaper Piece>
std::vector<int> moves_as(const Grid& grid, bool guided, std::span<const Trip> trips) {
  Pathfinder<Piece> finder(grid);
  std::vector<int> moves;
  for (const Trip& trip : trips) moves.push_back(guided ? finder.astar(trip) : finder.bfs(trip));
  return moves;
}

}  // namespace

std::vector<Trip> parse_trips(std::string_view text) {
  std::vector<Trip> trips;
  for (Numbers numbers(text); numbers.has_next();) {
    for (int& number : trips.emplace_back()) number = numbers.next();
  }
  return trips;
}

std::vector<int> trip_moves(const Grid& grid, std::string_view method, std::string_view piece,
                            std::span<const Trip> trips) {
  const bool guided = method == "astar";
  if (piece == "knight") return moves_as<Leaper::knight>(grid, guided, trips);
  if (piece == "king") return moves_as<Leaper::king>(grid, guided, trips);
  return moves_as<Leaper::horse>(grid, guided, trips);
}

}  // namespace baseline
