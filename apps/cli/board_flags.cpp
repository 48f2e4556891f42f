#include "board_flags.hpp"

#include <chessroute/notation.hpp>

#include "formats/map.hpp"
#include "formats/squares.hpp"
#include "input.hpp"
#include "search/validate.hpp"
#include "text/text.hpp"

namespace chessroute::cli {
namespace {

void require_one_board(const Arguments& arguments) {
  std::vector<std::string> given;
  if (arguments.size) given.emplace_back("--size");
  if (arguments.rows || arguments.cols) given.emplace_back(arguments.rows ? "--rows" : "--cols");
  if (arguments.fen) given.emplace_back("--fen");
  if (arguments.map) given.emplace_back("--map");
  if (given.size() > 1)
    throw Error(given[0] + " and " + given[1] + " both give the board; keep one");
  if (arguments.safe && !arguments.fen)
    throw Error("needs --fen, whose pieces make squares unsafe", {"--safe"});
}

Extent read_extent(const Arguments& arguments) {
  const auto side = [](const char* flag, const Arguments::Text& text, std::int64_t otherwise) {
    return text ? from_flag(flag, [&] { return parse_side(clean_argument(*text)); }) : otherwise;
  };
  const std::int64_t size = side("--size", arguments.size, Extent().rows);
  return {side("--rows", arguments.rows, size), side("--cols", arguments.cols, size)};
}

}  // namespace

std::vector<Square> read_squares(const char* flag, const Arguments::List& texts, Extent extent) {
  std::vector<Square> squares;
  for (const std::string& text : texts) {
    squares.push_back(from_flag(flag, [&] { return parse_square(text, extent); }));
  }
  return squares;
}

Setup read_setup(const Arguments& arguments) {
  require_one_board(arguments);
  Setup setup{.board = Board(read_extent(arguments)), .safe = arguments.safe};
  from_flag("--piece", [&] {
    for (const std::string& text : arguments.pieces) setup.pieces.push_back(parse_piece(text));
    if (!setup.pieces.empty()) require_pieces(setup.pieces);
  });
  if (arguments.fen) {
    setup.position = from_flag("--fen", [&] { return parse_fen(*arguments.fen); });
    setup.board = Board(setup.position->extent);
  }
  if (arguments.map) {
    TextReader reader = open_input(*arguments.map, "the map, a row a line");
    setup.board = read_map(reader);
  }
  const Extent extent = setup.board.extent();
  setup.board = setup.board.with_walls(read_squares("--wall", arguments.walls, extent))
                    .with_avoided(read_squares("--avoid", arguments.avoided, extent));
  return setup;
}

Notation notation_of(const Arguments& arguments) {
  return is_algebraic(clean_argument(arguments.squares.at(0))) ? Notation::algebraic
                                                               : Notation::from_zero;
}

}  // namespace chessroute::cli
