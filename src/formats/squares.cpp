#include "formats/squares.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chessroute/error.hpp>
#include <chessroute/notation.hpp>

#include "board/limits.hpp"
#include "text/text.hpp"

namespace chessroute {
namespace {

Square parse_algebraic(std::string_view text, Extent extent) {
  if (!allows_algebraic(extent)) {
    throw Error(fmt::format("{} needs a finite board of at most 26 columns; write it as row,col",
                            cite(text)));
  }
  const std::int64_t rank = parse_integer(text.substr(1), "a rank", 0, max_side);
  const Square square{extent.rows - rank, to_lower(text[0]) - 'a'};
  if (!extent.contains(square)) {
    throw Error(fmt::format("square {} is off the board, which runs from a1 to {}", text,
                            square_name({0, extent.cols - 1}, Notation::algebraic, extent)));
  }
  return square;
}

}  // namespace

bool is_algebraic(std::string_view text) {
  return text.size() >= 2 && is_letter(text[0]) &&
         std::all_of(text.begin() + 1, text.end(), is_digit);
}

Square parse_square(std::string_view text, Extent extent) {
  const std::string cleaned = clean_argument(text);
  text = cleaned;
  if (is_algebraic(text)) return parse_algebraic(text, extent);
  std::string_view pair = text;
  if ((pair.starts_with('(') && pair.ends_with(')')) ||
      (pair.starts_with('[') && pair.ends_with(']'))) {
    pair = pair.substr(1, pair.size() - 2);
  }
  const std::size_t comma = pair.find(',');
  if (comma == std::string_view::npos) {
    throw Error(fmt::format("{} is not a square; write one as a1 or as row,col", cite(text)));
  }
  const Square square{parse_integer(trim(pair.substr(0, comma)), "a row", -max_side, max_side),
                      parse_integer(trim(pair.substr(comma + 1)), "a column", -max_side, max_side)};
  require_on_board(extent, square);
  return square;
}

std::string square_name(Square square, Notation notation, Extent extent) {
  if (notation == Notation::algebraic) {
    return fmt::format("{}{}", static_cast<char>('a' + square.col), extent.rows - square.row);
  }
  const int first = notation == Notation::from_one ? 1 : 0;
  return fmt::format("{},{}", square.row + first, square.col + first);
}

}  // namespace chessroute
