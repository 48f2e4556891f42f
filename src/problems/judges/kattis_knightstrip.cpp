// The knight's distance from the origin of an endless board.
#include "problems/layout.hpp"
#include "problems/legs.hpp"
#include "problems/shrink.hpp"
#include "text/text.hpp"

namespace chessroute::problems {
namespace {

class KattisKnightstrip final : public Problem {
 public:
  KattisKnightstrip()
      : Problem({.id = "kattis-knightstrip",
                 .title = {"A knight on an endless board", "끝없는 판 위의 나이트"},
                 .judge = "Kattis",
                 .format = {"lines of two coordinates, then END",
                            "한 줄에 좌표 두 개, 마지막 줄에 END"},
                 .limits = "coordinates to 10^9 either way",
                 .size = {1, 1'000'000'000},
                 .shrink = {shrink::fewer_cases, shrink::smaller_coordinates}}) {}

  void read(TextReader& reader, const Take& take) const override {
    const auto is_end = [&](std::string_view word) {
      return word == "END" || (!reader.strict() && to_lower(word) == "end");
    };
    const auto coordinate = [&](std::string_view what) {
      return read_number(reader, what, {-facts().size.max, facts().size.max},
                         {-max_side, max_side});
    };
    reader.skip_titles(is_end);
    Case item = to({});
    for (std::int64_t last_line = 0; !is_end(reader.peek()); last_line = reader.line_number()) {
      // With no count to hold them against, `1,000 2,000` would pass for two cases.
      if (!reader.at_end() && reader.line_number() == last_line) {
        reader.fail("a line must hold just x and y, with no commas inside a number");
      }
      item.squares[1] = {coordinate("END or the next x"), coordinate("y")};
      take(item);
    }
    static_cast<void>(reader.word("END"));
    reader.expect_end("END");
  }

  [[nodiscard]] std::string write(const Input& input) const override {
    std::string text;
    for (const Case& item : input) text += square_line(item.squares[1], 0);
    return text + "END\n";
  }

  [[nodiscard]] Input random_input(Random& random, std::int64_t size) const override {
    Input input(case_count(random, size, facts().size, 1000));
    for (Case& item : input) {
      const Square far = far_square(random, size);
      item = to({random.percent(50) ? far.row : -far.row, random.percent(50) ? far.col : -far.col});
    }
    return input;
  }

  [[nodiscard]] std::vector<Input> edge_inputs(Random& random) const override {
    std::vector<Input> inputs;
    for (const std::int64_t reach : {2, 5, 15}) {
      deal(random, origin_legs(plane, {-reach, reach}, {-reach, reach}), 1000, inputs);
    }
    const std::int64_t last = facts().size.max;
    for (const Range rows : {Range{-last, 5 - last}, Range{last - 5, last}}) {
      for (const Range cols : {Range{-last, 5 - last}, Range{-3, 3}, Range{last - 5, last}}) {
        inputs.push_back(origin_legs(plane, rows, cols));
      }
    }
    return inputs;
  }

 private:
  static constexpr Extent plane{endless, endless};

  static Case to(Square goal) { return {plane, {{0, 0}, goal}}; }
};

}  // namespace

const Problem& kattis_knightstrip() {
  static const KattisKnightstrip problem;
  return problem;
}

}  // namespace chessroute::problems
