// What a judge's problem is to the rest of the program: a format around the engine's queries.
// Each one is a file in judges/, and docs/problems.md shows how to add one.
#pragma once

#include <chessroute/geometry.hpp>
#include <chessroute/piece.hpp>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/question.hpp"
#include "problems/listing.hpp"
#include "search/tour.hpp"
#include "text/reader.hpp"
#include "words/phrase.hpp"

namespace chessroute::problems {

class Random;

/// One board of an input, as plain data. Squares count from 0, whatever the problem's text does.
struct Case {
  Extent extent;
  /// The start, then the targets.
  std::vector<Square> squares;
  /// On a map: a byte a square, row by row, 1 for a wall.
  std::vector<std::uint8_t> walls;
  /// On a numbered board: where each number stands, in order.
  std::vector<Stop> stops;
};

using Input = std::vector<Case>;

/// Takes each case as it is read. The case lasts for that one call.
using Take = std::function<void(const Case&)>;

/// A change that makes an input smaller. The result may break the problem's rules.
using Edit = std::function<void(Input&)>;

/// Lists the edits of one kind that apply to an input, the boldest first.
using ShrinkStep = std::vector<Edit> (*)(const Input&);

/// Whole numbers from `min` to `max`.
struct Range {
  std::int64_t min = 0;
  std::int64_t max = 0;
};

struct Facts {
  std::string_view id;
  std::vector<std::string_view> aliases;
  /// In our own words.
  Phrase title;
  std::string_view judge;
  /// What an input holds, for someone about to type one.
  Phrase format;
  /// The judge's bounds on an input, in short.
  std::string_view limits;
  int seconds = 2;
  int megabytes = 512;
  /// The judge's bounds on what makes an input large. Mostly that is the board's side.
  Range size;
  Piece piece;
  Notation notation = Notation::from_zero;
  /// Whether the output is the table of distances from the question's one square.
  bool table = false;
  /// Whether a program may write to the file that `OUTPUT_PATH` names, instead of stdout.
  bool output_path = false;
  std::vector<ShrinkStep> shrink;
  /// The judge whose limits apply: an alias's own, if the problem was asked for by that alias.
  Listing listing;
};

/// Unless it overrides more, a problem asks for its piece's fewest moves from a case's first
/// square to its second, and prints that or -1 on a line.
class Problem {
 public:
  explicit Problem(Facts facts) : facts_(std::move(facts)) {
    facts_.listing = {std::string(facts_.id),
                      std::string(facts_.judge),
                      {static_cast<double>(facts_.seconds), facts_.megabytes},
                      true,
                      facts_.judge == "BOJ"    ? Allowance::boj
                      : facts_.judge == "CSES" ? Allowance::none
                                               : Allowance::time};
  }
  virtual ~Problem() = default;
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;

  [[nodiscard]] const Facts& facts() const { return facts_; }

  /// Reads a whole input. A strict reader holds it to the judge's limits. Throws `Error`.
  virtual void read(TextReader& reader, const Take& take) const = 0;

  /// The input as the judge would lay it out. Requires at least one case.
  [[nodiscard]] virtual std::string write(const Input& input) const = 0;

  /// How many routes a case asks about. If several, its output has one word for each.
  [[nodiscard]] virtual std::size_t questions(const Case& /*item*/) const { return 1; }
  [[nodiscard]] virtual Question question(const Case& item, std::size_t index) const;

  /// Appends the judge's output for one case.
  virtual void answer(const Case& item, std::string& out) const;

  /// A valid input of this size, which is within `facts().size`.
  [[nodiscard]] virtual Input random_input(Random& random, std::int64_t size) const = 0;

  /// Valid inputs made to expose known faults, from the smallest to the largest.
  [[nodiscard]] virtual std::vector<Input> edge_inputs(Random& random) const = 0;

 protected:
  /// The fewest moves for one of a case's targets, or nothing if it is out of reach.
  [[nodiscard]] std::optional<std::int64_t> moves(const Case& item, std::size_t target = 0) const;

 private:
  Facts facts_;
};

/// The case's board, with its walls.
[[nodiscard]] Board board_of(const Case& item);

}  // namespace chessroute::problems
