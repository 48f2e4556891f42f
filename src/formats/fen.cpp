#include "formats/fen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chessroute/error.hpp>
#include <map>
#include <string>

#include "formats/squares.hpp"
#include "text/text.hpp"

namespace chessroute {
namespace {

constexpr std::int64_t max_fen_side = 4096;

/// Takes the next field off the front of the text.
std::string_view take_field(std::string_view& text) {
  text = trim(text);
  const std::string_view field = text.substr(0, text.find_first_of(" \n"));
  text.remove_prefix(field.size());
  return field;
}

/// Adds a rank's men to the position, and returns its length.
std::int64_t read_rank(std::string_view text, std::int64_t row, Position& position) {
  const std::int64_t rank = position.extent.rows - row;
  std::int64_t col = 0;
  while (!text.empty()) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    if (!digits.empty()) {
      col += parse_integer(digits, fmt::format("a run of empty squares in rank {}", rank), 1,
                           max_fen_side);
    } else if (is_one_of(to_lower(text[0]), "kqrbnp")) {
      position.men.push_back({{row, col++}, text[0]});
    } else {
      throw Error(fmt::format("rank {} has {}, which is none of the pieces KQRBNP", rank,
                              cite(text.substr(0, 1))));
    }
    if (col > max_fen_side) {
      throw Error(fmt::format("rank {} is too long; the limit is {} files", rank, max_fen_side));
    }
    text.remove_prefix(std::max<std::size_t>(digits.size(), 1));
  }
  return col;
}

/// The length that most ranks have, so that an error names the odd one out.
std::int64_t usual_length(const std::vector<std::int64_t>& lengths) {
  std::map<std::int64_t, int> ranks;
  std::int64_t usual = 0;
  for (const std::int64_t length : lengths) {
    if (length != 0 && ++ranks[length] > ranks[usual]) usual = length;
  }
  return usual;
}

}  // namespace

Position parse_fen(std::string_view text) {
  const std::string cleaned = clean_argument(text);
  text = cleaned;
  if (text.starts_with("[FEN") && text.ends_with(']')) text = trim(text.substr(4, text.size() - 5));
  if (text.size() > 1 && text.starts_with('"') && text.ends_with('"')) {
    text = text.substr(1, text.size() - 2);
  }
  std::string_view placement = take_field(text);
  const std::string side = to_lower(take_field(text));
  if (placement.empty()) throw Error("the position is empty");

  Position position{{1 + std::count(placement.begin(), placement.end(), '/'), 0}, {}, side == "b"};
  if (position.extent.rows > max_fen_side) {
    throw Error(fmt::format("the position has too many ranks; the limit is {}", max_fen_side));
  }
  std::vector<std::int64_t> lengths;
  for (std::int64_t row = 0; row < position.extent.rows; ++row) {
    const std::string_view rank = placement.substr(0, placement.find('/'));
    lengths.push_back(read_rank(rank, row, position));
    placement.remove_prefix(std::min(rank.size() + 1, placement.size()));
  }
  position.extent.cols = usual_length(lengths);
  for (std::int64_t row = 0; row < position.extent.rows; ++row) {
    const std::int64_t length = lengths[static_cast<std::size_t>(row)];
    if (length == 0) throw Error(fmt::format("rank {} is empty", position.extent.rows - row));
    if (length == position.extent.cols) continue;
    throw Error(fmt::format("rank {} has a length of {}, where other ranks have {}",
                            position.extent.rows - row, length, position.extent.cols));
  }
  if (!side.empty() && side != "w" && side != "b") {
    throw Error(fmt::format("the side to move must be w or b, not {}", cite(side)));
  }
  return position;
}

}  // namespace chessroute
