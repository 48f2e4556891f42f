#include "search/flood/flood.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "board/rules.hpp"

namespace chessroute::flood {
namespace {

constexpr std::int64_t longest_leap = tile_side / 2;

/// A frontier below this size is never worth tiles.
constexpr std::size_t least_thick = 48;
constexpr std::size_t first_queue_size = 256;

bool is_leap(const Move& move) {
  return move.range == 1 && !move.lame && length(move.leap) <= longest_leap;
}
bool is_slide(const Move& move) { return move.range == endless && length(move.leap) == 1; }

std::vector<Offset> offsets(const Piece& piece, bool (*wanted)(const Move&)) {
  std::vector<Offset> found;
  for (const Move& move : piece.moves()) {
    if (wanted(move)) found.push_back(move.leap);
  }
  return found;
}

/// Pairs up leaps that cover the same columns, which can then share one shift.
std::vector<Pull> pulls_of(std::vector<Offset> leaps, std::ptrdiff_t stride) {
  std::stable_sort(leaps.begin(), leaps.end(), [](Offset a, Offset b) { return a.col < b.col; });
  const auto word = [stride](Offset leap) {
    return (leap.col < 0 ? stride : 0) - static_cast<std::ptrdiff_t>(leap.row);
  };
  std::vector<Pull> pulls;
  for (std::size_t at = 0; at < leaps.size(); ++at) {
    const Offset leap = leaps[at];
    if (at + 1 < leaps.size() && leaps[at + 1].col == leap.col) ++at;
    pulls.push_back(
        {{word(leap), word(leaps[at])}, static_cast<int>(leap.col + tile_side) % tile_side});
  }
  return pulls;
}

}  // namespace

bool applies(Extent extent, const Piece& piece) {
  const auto is_plain = [](const Move& move) { return is_leap(move) || is_slide(move); };
  return std::endian::native == std::endian::little && Tiling(extent).is_compact() &&
         std::all_of(piece.moves().begin(), piece.moves().end(), is_plain);
}

Flood::Flood(const Board& board, const Piece& piece, Square from, Record wanted,
             const Monitor& monitor)
    : kernels_(&kernels()),
      planes_(board),
      reached_(planes_.clear->tiling(), Density::dense),
      field_{planes_.clear->words(), planes_.landing->words(), reached_.words(),
             static_cast<std::ptrdiff_t>(reached_.tiling().stride())},
      table_(wanted.table),
      watch_(monitor, board.extent().rows * board.extent().cols),
      kind_(piece.rules().orthodox),
      leaps_(offsets(piece, is_leap)),
      slides_(offsets(piece, is_slide)),
      pulls_(pulls_of(leaps_, field_.stride)),
      stencil_(leaps_),
      epoch_(static_cast<int>(longest_leap / piece.rules().reach)),
      queue_(first_queue_size, static_cast<std::uint32_t>(reached_.tiling().index(from))),
      queued_(1),
      thick_(least_thick),
      next_queue_(first_queue_size),
      listed_(reached_.tiling().words() / tile_side / 64 + 1),
      found_(slides_.empty() ? 0 : reached_.tiling().words(), Density::dense) {
  for (int plane = 0; wanted.residues && plane < 2; ++plane)
    residues_.emplace_back(reached_.tiling(), Density::dense);
  reached_.set(from);
  record(queue_[0], 0);
  if (!slides_.empty()) queue_to_tiles();
}

bool Flood::is_at(Square square, std::int64_t level) const {
  if (table_ != nullptr) return table_->at(square) == level;
  const int residue = residues_[0].test(square) ? 1 : residues_[1].test(square) ? 2 : 0;
  return has_reached(square) && residue == level % 3;
}

void Flood::run(std::int64_t within, std::optional<Square> goal) {
  // Square 0 is in the ring, and is never reached.
  const auto goal_index = static_cast<std::uint32_t>(goal ? reached_.tiling().index(*goal) : 0);
  while (!exhausted_ && level() < within && !(goal && has_reached(*goal))) {
    if (queued_ == 1 && follow_corridor(within, goal_index)) continue;
    if (queued_ >= thick_) queue_to_tiles();
    if (queued_ != 0) {
      advance_queue();
    } else if (slides_.empty()) {
      advance_leaper();
    } else {
      advance_rider();
    }
  }
}

/// Takes many levels of one square each in one go. Returns false if the next is not one.
bool Flood::follow_corridor(std::int64_t within, std::uint32_t goal) {
  const auto most =
      static_cast<std::size_t>(std::min<std::int64_t>(within - level(), std::ssize(next_queue_)));
  const std::size_t levels = stencil_.follow(field_, queue_[0], goal, {next_queue_.data(), most});
  if (levels == 0) return false;
  for (std::size_t at = 0; at < levels && is_recording(); ++at) {
    record(next_queue_[at], std::ssize(histogram_) + static_cast<std::int64_t>(at));
  }
  histogram_.insert(histogram_.end(), levels, 1);
  queue_[0] = next_queue_[levels - 1];
  watch_.add(static_cast<std::int64_t>(levels));
  return true;
}

void Flood::advance_queue() {
  const std::size_t most = queued_ * leaps_.size() + 1;
  if (next_queue_.size() < most) next_queue_.resize(2 * most);
  const std::uint32_t* const end =
      stencil_.expand(field_, {queue_.data(), queued_}, next_queue_.data());
  queued_ = static_cast<std::size_t>(end - next_queue_.data());
  queue_.swap(next_queue_);
  exhausted_ = queued_ == 0;
  if (exhausted_) return;
  histogram_.push_back(static_cast<std::int64_t>(queued_));
  for (std::size_t at = 0; at < queued_ && is_recording(); ++at) record(queue_[at], level());
  thick_ = std::clamp(4 * queued_, least_thick, thick_);
  watch_.add(static_cast<std::int64_t>(queued_));
}

void Flood::record(std::uint32_t square, std::int64_t level) {
  if (table_ != nullptr) table_->set(square, level);
  if (residues_.empty() || level % 3 == 0) return;
  residues_[level % 3 - 1].words()[square / tile_side] |=
      static_cast<std::uint16_t>(1U << square % tile_side);
}

void Flood::advance_leaper() {
  if (epoch_left_ == 0) {
    kernels_->surround(field_, frontier_, listed_.data(), near_);
    // A tile costs about as much as a square of the queue.
    if (static_cast<std::int64_t>(near_.size) > histogram_.back()) {
      tiles_to_queue();
      return;
    }
    epoch_left_ = epoch_;
  }
  --epoch_left_;
  kernels_->pull(field_, kind_, pulls_, near_, frontier_);
  commit();
}

void Flood::advance_rider() {
  next_.size = 0;
  if (!leaps_.empty()) {
    kernels_->surround(field_, frontier_, listed_.data(), near_);
    kernels_->pull(field_, kind_, pulls_, near_, next_);
    kernels_->mark(next_, found_.data());
  }
  for (const Offset step : slides_)
    kernels_->slide(field_, step, frontier_, found_.data(), next_, spills_);
  kernels_->collect(field_, found_.data(), next_);
  std::swap(frontier_, next_);
  commit();
}

/// Makes the frontier's tiles the next level.
void Flood::commit() {
  const std::int64_t squares = kernels_->mark(frontier_, field_.reached);
  exhausted_ = squares == 0;
  if (exhausted_) return;
  histogram_.push_back(squares);
  if (table_ != nullptr) {
    table_->for_each_half(level(), [this](std::uint16_t* entries, std::uint16_t half) {
      kernels_->number(frontier_, entries, half);
    });
  }
  if (!residues_.empty() && level() % 3 != 0)
    kernels_->mark(frontier_, residues_[level() % 3 - 1].words());
  watch_.add(squares);
}

/// A tile may be listed more than once, which does no harm before its first level.
void Flood::queue_to_tiles() {
  frontier_.size = 0;
  frontier_.make_room(queued_);
  for (const std::uint32_t square : std::span(queue_.data(), std::exchange(queued_, 0))) {
    const std::uint32_t word = square / tile_side;
    frontier_.places[frontier_.size] = word - word % tile_side;
    Tile& tile = frontier_.bits[frontier_.size++] = {};
    tile.rows[word % tile_side] = static_cast<std::uint16_t>(1U << square % tile_side);
  }
}

void Flood::tiles_to_queue() {
  queue_.clear();
  for (std::size_t at = 0; at < frontier_.size; ++at) {
    std::uint32_t first = frontier_.places[at] * tile_side;
    for (unsigned row : frontier_.bits[at].rows) {
      for (; row != 0; row &= row - 1)
        queue_.push_back(first + static_cast<std::uint32_t>(std::countr_zero(row)));
      first += tile_side;
    }
  }
  queued_ = queue_.size();
  queue_.resize(std::max(queued_, first_queue_size));
  thick_ = std::max(least_thick, 2 * queued_);
}

}  // namespace chessroute::flood
