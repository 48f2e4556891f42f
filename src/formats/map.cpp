#include "formats/map.hpp"

#include <fmt/format.h>

#include <chessroute/notation.hpp>
#include <utility>

#include "board/limits.hpp"
#include "board/terrain.hpp"
#include "text/scan.hpp"
#include "text/text.hpp"

namespace chessroute {
namespace {

constexpr std::int64_t band_rows = 32;

/// Reads `type`, `height` and `width` in any order, up to `map`.
Extent read_map_header(TextReader& reader) {
  Extent extent{0, 0};
  for (std::string key; (key = to_lower(reader.word("the line 'map'"))) != "map";) {
    if (key == "type") {
      static_cast<void>(reader.word("the map's type"));
    } else if (key == "height" && extent.rows == 0) {
      extent.rows = reader.integer("the height", 1, max_states);
    } else if (key == "width" && extent.cols == 0) {
      extent.cols = reader.integer("the width", 1, max_states);
    } else {
      reader.fail(
          fmt::format("{} is out of place; a map's header is 'type', 'height' and 'width', "
                      "once each, and then 'map'",
                      cite(key)));
    }
    reader.located([&] { require_searchable(extent); });
  }
  if (extent.rows == 0 || extent.cols == 0) {
    reader.fail("the header must give the height and the width before 'map'");
  }
  return extent;
}

}  // namespace

GridBuilder::GridBuilder(Extent promised)
    : alphabet_{".GS", "@TOW#"}, extent_{0, promised.cols}, promised_rows_(promised.rows) {}

void GridBuilder::read_slowly(std::string_view row) {
  row_.clear();
  std::int64_t col = 0;
  int commas = 0;
  for (const char letter : row) {
    commas += is_one_of(letter, ",;") ? 1 : 0;
    if (is_one_of(letter, " ,;\"")) continue;
    if (std::exchange(commas, 0) > 1 && col > 0)
      throw Error(fmt::format("column {} is empty", col));
    if (alphabet_.open.empty())
      alphabet_ = is_digit(letter) ? Alphabet{"0", "1"} : Alphabet{".", "#"};
    if (col % tile_side == 0) row_.push_back(0);
    if (is_one_of(letter, alphabet_.open)) {
      row_.back() |= static_cast<std::uint16_t>(1U << col % tile_side);
    } else if (!is_one_of(letter, alphabet_.walls)) {
      throw Error(fmt::format("{} in column {} is neither open ({}) nor a wall ({})",
                              cite({&letter, 1}), col, alphabet_.open, alphabet_.walls));
    }
    ++col;
  }
  if (extent_.cols == 0) extent_.cols = col;
  if (col != 0 && col != extent_.cols) {
    throw Error(fmt::format("row {} has a length of {}, but the map is {} wide", extent_.rows, col,
                            extent_.cols));
  }
}

bool GridBuilder::add_row(std::string_view row) {
  const bool usual =
      std::ssize(row) == extent_.cols && row_.size() == words_in_row(extent_.cols) &&
      !row.empty() &&
      pack_row(row, {alphabet_.open[0], alphabet_.walls[0], alphabet_.walls.substr(0, 2).back()},
               row_.data());
  if (!usual) read_slowly(row);
  if (row_.empty()) return false;
  if (extent_.rows == promised_rows_)
    throw Error(fmt::format("the map goes on past its height of {}", promised_rows_));
  require_searchable({++extent_.rows, extent_.cols});
  pending_.insert(pending_.end(), row_.begin(), row_.end());
  // The header is believed only once a sixteenth of its rows have come.
  if (extent_.rows % band_rows == 0 && extent_.rows > promised_rows_ / 16)
    place_pending(promised_rows_);
  return true;
}

void GridBuilder::place_pending(std::int64_t rows) {
  if (!clear_) clear_.emplace(Tiling({rows, extent_.cols}), Density::dense);
  clear_->set_rows(
      extent_.rows - static_cast<std::int64_t>(pending_.size() / words_in_row(extent_.cols)),
      pending_);
  pending_.clear();
}

Board GridBuilder::finish() && {
  if (promised_rows_ != endless && extent_.rows < promised_rows_) {
    throw Error(fmt::format("the map ends after {} of its {} rows", extent_.rows, promised_rows_));
  }
  if (extent_.rows == 0) throw Error("the map has no rows");
  place_pending(extent_.rows);
  return board_from_plane(std::move(*clear_));
}

Board read_map(TextReader& reader) {
  const std::string first = to_lower(reader.peek().substr(0, 8));
  const bool has_header = first == "type" || first == "height" || first == "width";
  GridBuilder grid = has_header ? GridBuilder(read_map_header(reader)) : GridBuilder();
  return reader.located([&] {
    while (const std::optional<std::string_view> line = reader.line()) grid.add_row(*line);
    return std::move(grid).finish();
  });
}

Board read_map(std::istream& in, const std::string& name) {
  TextReader reader(stream_source(in), name);
  return read_map(reader);
}

}  // namespace chessroute
