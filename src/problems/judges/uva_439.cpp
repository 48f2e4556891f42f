// The knight's fewest moves on a chessboard, told in a sentence.
#include <fmt/format.h>

#include "formats/squares.hpp"
#include "problems/layout.hpp"
#include "problems/legs.hpp"
#include "problems/shrink.hpp"
#include "text/text.hpp"

namespace chessroute::problems {
namespace {

class Uva439 final : public Problem {
 public:
  Uva439()
      : Problem({.id = "uva-439",
                 .aliases = {"poj-2243"},
                 .title = {"Knight moves, in a sentence", "문장으로 답하는 나이트 이동"},
                 .judge = "UVa",
                 .format = {"lines of two squares, such as e2 e4", "한 줄에 칸 두 개 (예: e2 e4)"},
                 .limits = "8 by 8",
                 .size = {1, 4096},
                 .notation = Notation::algebraic,
                 .shrink = {shrink::fewer_cases, shrink::smaller_coordinates}}) {}

  void read(TextReader& reader, const Take& take) const override {
    // A mistyped first line, such as `e2e4`, is an error and not a title.
    reader.skip_titles([](std::string_view word) { return word.size() > 1 && is_digit(word[1]); });
    Case item;
    do {
      read_algebraic_leg(reader, item);
      take(item);
    } while (!reader.at_end());
  }

  [[nodiscard]] std::string write(const Input& input) const override {
    return algebraic_lines(input);
  }

  void answer(const Case& item, std::string& out) const override {
    const auto name = [&](Square square) {
      return square_name(square, Notation::algebraic, item.extent);
    };
    out += fmt::format("To get from {} to {} takes {} knight moves.\n", name(item.squares[0]),
                       name(item.squares[1]), moves(item).value_or(-1));
  }

  [[nodiscard]] Input random_input(Random& random, std::int64_t size) const override {
    return random_chess_input(random, size);
  }

  [[nodiscard]] std::vector<Input> edge_inputs(Random& random) const override {
    return chess_edge_inputs(random);
  }
};

}  // namespace

const Problem& uva_439() {
  static const Uva439 problem;
  return problem;
}

}  // namespace chessroute::problems
