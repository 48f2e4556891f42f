// A plain BFS over whole positions, with captures. It shares no code with the library, which the
// tests and the benchmark compare with it.
#pragma once

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace whole_positions {

enum class Goal { in_order, any_order, check, capture_all };

struct Task {
  int rows = 8;
  int cols = 8;
  /// Row by row: a FEN letter, `.` for an empty square, or `#` for a wall.
  std::string squares;
  int start = 0;
  Goal goal = Goal::check;
  bool safe = true;
  /// At most 16 squares to visit, for the two goals that have them.
  std::vector<int> stops = {};
};

struct Result {
  /// -1 if the goal is out of reach.
  int moves = -1;
  std::uint64_t routes = 0;
};

class Search {
 public:
  explicit Search(Task task)
      : task_(std::move(task)), white_(is_white(task_.squares[task_.start])) {}

  [[nodiscard]] Result run() const {
    // A state is the squares, and then three bytes: the mover's square, and the stops made.
    std::unordered_map<std::string, std::uint64_t> level = {
        {state_of(task_.squares, task_.start, 0), 1}};
    std::unordered_set<std::string> seen;
    for (int moves = 0; !level.empty(); ++moves) {
      std::uint64_t routes = 0;
      for (const auto& [state, count] : level) {
        seen.insert(state);
        if (is_goal(state)) routes += count;
      }
      if (routes > 0) return {moves, routes};
      std::unordered_map<std::string, std::uint64_t> next;
      for (const auto& [state, count] : level) {
        for (std::string& after : successors(state)) {
          if (!seen.contains(after)) next[std::move(after)] += count;
        }
      }
      level = std::move(next);
    }
    return {};
  }

  /// Whether a man of that side attacks the square.
  [[nodiscard]] bool is_attacked(const std::string& squares, int square, bool by_white) const {
    const auto holds = [&](int at, char kind) {
      return at >= 0 && squares[at] == (by_white ? kind : std::tolower(kind));
    };
    for (const auto& [down, right] : jumps) {
      if (holds(shift(square, down, right), 'N')) return true;
    }
    for (const auto& [down, right] : steps) {
      const bool diagonal = down != 0 && right != 0;
      int at = shift(square, down, right);
      if (holds(at, 'K') || (diagonal && down == (by_white ? 1 : -1) && holds(at, 'P')))
        return true;
      while (at >= 0 && squares[at] == '.') at = shift(at, down, right);
      if (holds(at, 'Q') || holds(at, diagonal ? 'B' : 'R')) return true;
    }
    return false;
  }

 private:
  using Steps = std::array<std::pair<int, int>, 8>;
  static constexpr Steps jumps = {
      {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}};
  static constexpr Steps steps = {
      {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

  static bool is_white(char man) { return man >= 'A' && man <= 'Z'; }
  [[nodiscard]] int area() const { return task_.rows * task_.cols; }
  [[nodiscard]] int byte(const std::string& state, int index) const {
    return static_cast<unsigned char>(state[area() + index]);
  }
  [[nodiscard]] int made(const std::string& state) const {
    return byte(state, 1) + 256 * byte(state, 2);
  }

  /// -1 off the board.
  [[nodiscard]] int shift(int square, int down, int right) const {
    const int row = square / task_.cols + down;
    const int col = square % task_.cols + right;
    return row < 0 || row >= task_.rows || col < 0 || col >= task_.cols ? -1
                                                                        : row * task_.cols + col;
  }

  [[nodiscard]] bool is_takeable(char man) const {
    return std::string_view(white_ ? "qrbnp" : "QRBNP").find(man) != std::string_view::npos;
  }

  [[nodiscard]] bool is_in_check(const std::string& squares, bool white) const {
    for (int at = 0; at < area(); ++at) {
      if (squares[at] == (white ? 'K' : 'k') && is_attacked(squares, at, !white)) return true;
    }
    return false;
  }

  [[nodiscard]] std::string state_of(std::string squares, int mover, int stops_made) const {
    for (int i = 0; i < std::ssize(task_.stops); ++i) {
      const bool is_due = task_.goal == Goal::any_order || stops_made == (1 << i) - 1;
      if (is_due && task_.stops[i] == mover) stops_made |= 1 << i;
    }
    squares += {static_cast<char>(mover), static_cast<char>(stops_made),
                static_cast<char>(stops_made / 256)};
    return squares;
  }

  [[nodiscard]] bool is_goal(const std::string& state) const {
    if (task_.goal == Goal::check) return is_in_check(state, !white_);
    if (task_.goal != Goal::capture_all) return made(state) == (1 << task_.stops.size()) - 1;
    return std::none_of(state.begin(), state.begin() + area(),
                        [&](char man) { return is_takeable(man); });
  }

  [[nodiscard]] std::vector<int> pawn_landings(const std::string& squares, int from) const {
    const int forward = white_ ? -1 : 1;
    std::vector<int> found;
    for (const int side : {-1, 1}) {
      const int to = shift(from, forward, side);
      if (to >= 0 && is_takeable(squares[to])) found.push_back(to);
    }
    const int most = from / task_.cols == (white_ ? task_.rows - 2 : 1) ? 2 : 1;
    for (int length = 1; length <= most; ++length) {
      const int to = shift(from, length * forward, 0);
      if (to < 0 || squares[to] != '.') break;
      found.push_back(to);
    }
    return found;
  }

  [[nodiscard]] std::vector<int> landings(const std::string& squares, int from) const {
    const int kind = std::toupper(squares[from]);
    if (kind == 'P') return pawn_landings(squares, from);
    std::vector<int> found;
    for (const auto& [down, right] : kind == 'N' ? jumps : steps) {
      if (kind == (down != 0 && right != 0 ? 'R' : 'B')) continue;
      for (int to = shift(from, down, right); to >= 0; to = shift(to, down, right)) {
        if (squares[to] == '.' || is_takeable(squares[to])) found.push_back(to);
        if (squares[to] != '.' || kind == 'N' || kind == 'K') break;
      }
    }
    return found;
  }

  [[nodiscard]] std::vector<std::string> successors(const std::string& state) const {
    const int from = byte(state, 0);
    std::vector<std::string> found;
    for (const int to : landings(state, from)) {
      const bool promotes =
          std::toupper(state[from]) == 'P' && to / task_.cols == (white_ ? 0 : task_.rows - 1);
      const std::string_view promoted = white_ ? "QRBN" : "qrbn";
      for (const char man : promotes ? promoted : std::string_view(&state[from], 1)) {
        std::string squares = state.substr(0, area());
        squares[from] = '.';
        squares[to] = man;
        if (task_.safe && (is_attacked(squares, to, !white_) || is_in_check(squares, white_)))
          continue;
        found.push_back(state_of(std::move(squares), to, made(state)));
      }
    }
    return found;
  }

  Task task_;
  bool white_;
};

}  // namespace whole_positions
