// The one reader of a grid's rows, for maps and for costs.
#pragma once

#include <chessroute/geometry.hpp>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace chessroute {

/// Splits rows into words, and sees to it that they make a rectangle with no cell left empty.
///
/// Spaces, tabs, commas, semicolons and quotes part the words. A spreadsheet saves an empty cell as
/// nothing between two separators, and dropping it would move the rest of the row, so `0,,1` and
/// `,0,1` are errors. Only past the last column, and below the last row, are empty cells ignored.
class GridRows {
 public:
  /// Takes one word whose first cell is in this column, and returns how many cells it holds.
  using TakeWord = std::function<std::int64_t(std::string_view word, std::int64_t col)>;

  /// With a width of 0, the first row sets it.
  explicit GridRows(std::int64_t width = 0) : extent_{0, width} {}

  /// Passes each word to `take`. Returns false for a row with no cells. Throws `Error`; if an
  /// earlier row is at fault, the error's place holds the `line` that came with that row.
  bool read(std::string_view row, std::int64_t line, const TakeWord& take);

  /// Counts a row that the caller has read itself: a letter a cell, with no separator.
  void count_full_row();

  /// Of the rows so far.
  [[nodiscard]] Extent extent() const { return extent_; }

 private:
  void require_width(std::int64_t cells, bool padded) const;

  Extent extent_;
  /// The line of the first row, if it set the width and ended in a separator.
  std::optional<std::int64_t> padded_first_row_;
  /// The line of a row of commas alone, or of tabs alone, since the last row with cells.
  std::optional<std::int64_t> row_of_commas_;
  std::optional<std::int64_t> row_of_tabs_;
};

/// Takes the first word off the text, with the separators before it. Empty if there is none.
std::string_view next_word(std::string_view& text);

/// Whether a comma or a semicolon stands in the row, or any separator between two of its words.
[[nodiscard]] bool has_separators(std::string_view row);

}  // namespace chessroute
