#include "formats/pieces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chessroute/error.hpp>
#include <chessroute/notation.hpp>
#include <vector>

#include "board/rules.hpp"
#include "formats/betza.hpp"
#include "text/text.hpp"

namespace chessroute {
namespace {

constexpr auto catalogue = std::to_array<NamedPiece>({
    {"king", "K"},           {"queen", "Q"},
    {"rook", "R"},           {"bishop", "B"},
    {"knight", "N"},         {"wazir", "W"},
    {"ferz", "F"},           {"dabbaba", "D"},
    {"alfil", "A"},          {"camel", "C"},
    {"zebra", "Z"},          {"giraffe", "(4:1)"},
    {"nightrider", "NN"},    {"amazon", "QN"},
    {"archbishop", "BN"},    {"chancellor", "RN"},
    {"xiangqi-horse", "nN"}, {"xiangqi-elephant", "nA"},
    {"janggi-horse", "nN"},  {"janggi-elephant", "nZ"},
    {"shogi-knight", "fN"},  {"shogi-lance", "fR"},
    {"shogi-silver", "FfW"}, {"shogi-gold", "WfF"},
});

constexpr auto other_names = std::to_array<NamedPiece>({
    {"horse", "nN"},
    {"lance", "fR"},
    {"silver", "FfW"},
    {"gold", "WfF"},
    {"킹", "K"},
    {"퀸", "Q"},
    {"룩", "R"},
    {"비숍", "B"},
    {"나이트", "N"},
});

std::vector<Move> moves_of(std::string_view text) {
  std::string name = to_lower(text);
  std::replace_if(
      name.begin(), name.end(), [](char c) { return c == ' ' || c == '_'; }, '-');
  std::vector<std::string_view> names;
  for (const std::span<const NamedPiece> list :
       {named_pieces(), std::span<const NamedPiece>(other_names)}) {
    for (const NamedPiece& piece : list) {
      if (piece.name == name) return parse_betza(piece.betza);
      names.push_back(piece.name);
    }
  }
  if (name == "pawn") throw Error("a pawn cannot be the mover; fW has its plain step");
  if (name == "elephant") throw Error("'elephant' may be xiangqi-elephant or janggi-elephant");
  try {
    if (text.empty()) throw Error("it is empty");
    return is_digit(text[0]) ? symmetric_moves(parse_leap(text)) : parse_betza(text);
  } catch (const Error& error) {
    // A word is more likely a slip in a name than in a Betza string.
    const bool is_word = text.size() > 3 && is_lower(text.back());
    const std::string_view meant = text.size() > 2 ? closest(name, names) : "";
    if (!meant.empty())
      throw Error(fmt::format("unknown piece {}; did you mean '{}'?", cite(text), meant));
    if (is_word)
      throw Error(fmt::format("unknown piece {}; 'chessroute pieces' lists the names", cite(text)));
    throw Error(fmt::format("{} is not a piece: {}", cite(text), error.cause()));
  }
}

}  // namespace

std::span<const NamedPiece> named_pieces() { return catalogue; }

Piece parse_piece(std::string_view text) {
  std::string name = clean_argument(text);
  std::vector<Move> moves = moves_of(name);
  return {std::move(name), std::move(moves)};
}

}  // namespace chessroute
