#include "formats/grid_rows.hpp"

#include <algorithm>

#include "board/limits.hpp"
#include "words/say.hpp"

namespace chessroute {
namespace {

constexpr bool is_comma(char c) { return c == ',' || c == ';'; }
constexpr bool parts_cells(char c) { return is_comma(c) || c == ' ' || c == '\t' || c == '"'; }

/// What stands between two words, or between a word and an end of the row.
struct Gap {
  int commas = 0;
  int tabs = 0;

  /// Beside a comma, a tab is only spacing.
  [[nodiscard]] int separators() const { return commas > 0 ? commas : tabs; }
};

Gap take_gap(std::string_view& text) {
  Gap gap;
  for (; !text.empty() && parts_cells(text[0]); text.remove_prefix(1)) {
    gap.commas += is_comma(text[0]) ? 1 : 0;
    gap.tabs += text[0] == '\t' ? 1 : 0;
  }
  return gap;
}

std::string_view take_word(std::string_view& text) {
  const auto size = std::find_if(text.begin(), text.end(), parts_cells) - text.begin();
  const std::string_view word = text.substr(0, static_cast<std::size_t>(size));
  text.remove_prefix(word.size());
  return word;
}

Error empty_cell(std::int64_t row, std::int64_t col) {
  return bad_input({"the cell in row {0}, column {1} is empty", "{0}행 {1}열이 비어 있습니다"}, row,
                   col);
}

Error empty_row(std::int64_t row, std::int64_t line) {
  return bad_input({"the cell in row {0}, column 0 is empty, as is the rest of that row",
                    "{0}행이 0열부터 모두 비어 있습니다"},
                   row)
      .at({"", line});
}

}  // namespace

bool GridRows::read(std::string_view row, std::int64_t line, const TakeWord& take) {
  const Gap indent = take_gap(row);
  if (row.empty()) {
    if (indent.commas > 0 && !row_of_commas_) row_of_commas_ = line;
    if (indent.tabs > 0 && !row_of_tabs_) row_of_tabs_ = line;
    return false;
  }
  // Unless tabs part the cells, a tab at the start is indentation, and a row of tabs a blank line.
  const bool tabbed =
      row.substr(0, row.find_last_not_of(" \t")).find('\t') != std::string_view::npos &&
      std::none_of(row.begin(), row.end(), is_comma);
  if (row_of_commas_) throw empty_row(extent_.rows, *row_of_commas_);
  if (row_of_tabs_ && tabbed) throw empty_row(extent_.rows, *row_of_tabs_);
  if (indent.commas > 0 || (indent.tabs > 0 && tabbed)) throw empty_cell(extent_.rows, 0);

  std::int64_t cells = 0;
  Gap gap;
  while (!row.empty()) {
    if (gap.separators() > 1) throw empty_cell(extent_.rows, cells);
    cells += take(take_word(row), cells);
    gap = take_gap(row);
  }
  const bool padded = gap.commas > 0 || (gap.tabs > 0 && tabbed);
  if (extent_.cols == 0) {
    extent_.cols = cells;
    if (padded) padded_first_row_ = line;
  }
  require_width(cells, padded);
  count_full_row();
  return true;
}

void GridRows::require_width(std::int64_t cells, bool padded) const {
  if (cells == extent_.cols) return;
  if (cells < extent_.cols && padded) throw empty_cell(extent_.rows, cells);
  if (cells > extent_.cols && padded_first_row_) {
    throw empty_cell(0, extent_.cols).at({"", *padded_first_row_});
  }
  throw bad_input({"row {0} has a length of {1}, but the map is {2} wide",
                   "{0}행의 길이는 {1}인데 지도의 너비는 {2}입니다"},
                  extent_.rows, cells, extent_.cols);
}

void GridRows::count_full_row() {
  if (row_of_commas_) throw empty_row(extent_.rows, *row_of_commas_);
  row_of_tabs_.reset();
  require_searchable({++extent_.rows, extent_.cols});
}

std::string_view next_word(std::string_view& text) {
  take_gap(text);
  return take_word(text);
}

bool has_separators(std::string_view row) {
  const Gap before = take_gap(row);
  take_word(row);
  const Gap after = take_gap(row);
  return !row.empty() || before.commas + after.commas > 0;
}

}  // namespace chessroute
