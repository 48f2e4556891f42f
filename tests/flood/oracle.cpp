#include "oracle.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <deque>

namespace oracle {
namespace {

using namespace chessroute;

std::int64_t sign(std::int64_t n) { return n > 0 ? 1 : n < 0 ? -1 : 0; }

bool is_blocked(const Board& board, const Move& move, Square at) {
  Offset left = move.leap;
  if (board.has_solid_corners() && std::abs(left.row) == 1 && std::abs(left.col) == 1)
    return board.is_wall({at.row + left.row, at.col}) || board.is_wall({at.row, at.col + left.col});
  while (move.lame && left != Offset{}) {
    const Offset step{std::abs(left.row) >= std::abs(left.col) ? sign(left.row) : 0,
                      std::abs(left.col) >= std::abs(left.row) ? sign(left.col) : 0};
    at = at + step;
    left = left + -step;
    if (board.is_wall(at)) return true;
  }
  return false;
}

struct State {
  Square square;
  std::size_t piece;
  std::int64_t spent;
};

/// The queue: the states at each distance, from the one being settled.
class Buckets {
 public:
  void push(std::size_t wait, State state) {
    if (buckets_.size() <= wait) buckets_.resize(wait + 1);
    buckets_[wait].push_back(state);
  }

  std::optional<State> pop() {
    for (; !buckets_.empty() && buckets_[0].empty(); ++distance) buckets_.pop_front();
    if (buckets_.empty()) return std::nullopt;
    const State state = buckets_[0].back();
    buckets_[0].pop_back();
    return state;
  }

  std::int64_t distance = 0;

 private:
  std::deque<std::vector<State>> buckets_;
};

}  // namespace

std::vector<Square> moves_from(const Board& board, const Piece& piece, Square from) {
  std::vector<Square> found;
  for (const Move& move : piece.moves()) {
    Square at = from;
    for (std::int64_t steps = 0; steps < move.range; ++steps) {
      const Square to = at + move.leap;
      if (!board.extent().contains(to) || board.is_wall(to) || is_blocked(board, move, at)) break;
      if (!board.is_avoided(to)) found.push_back(to);
      at = to;
    }
  }
  return found;
}

std::vector<std::optional<std::int64_t>> distances(const Board& board, const Question& question) {
  const auto [rows, cols] = board.extent();
  const std::size_t pieces = question.pieces.size();
  const bool counted = question.budget != endless;
  std::vector<std::optional<std::int64_t>> found(rows * cols);
  // The least spent on any arrival so far. A later arrival that has spent as much gains nothing.
  std::vector<std::int64_t> least_spent(found.size() * pieces, endless);
  Buckets queue;
  for (const Square source : question.sources) {
    for (std::size_t piece = 0; piece < pieces; ++piece) queue.push(0, {source, piece, 0});
  }
  while (const std::optional<State> state = queue.pop()) {
    const auto [square, piece, spent] = *state;
    const std::int64_t cell = square.row * cols + square.col;
    if (spent >= least_spent[cell * pieces + piece]) continue;
    least_spent[cell * pieces + piece] = spent;
    if (!found[cell]) found[cell] = queue.distance;
    for (std::size_t other = 0; other < pieces; ++other) {
      if (other != piece) queue.push(question.mix ? 0 : 1, {square, other, spent});
    }
    const std::int64_t after = spent + (counted && piece == 0 ? 1 : 0);
    if (after > question.budget) continue;
    for (const Square to : moves_from(board, question.pieces[piece], square))
      queue.push(board.cost(to), {to, piece, after});
  }
  return found;
}

}  // namespace oracle
