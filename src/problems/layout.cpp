#include "problems/layout.hpp"

#include <fmt/format.h>

#include <chessroute/notation.hpp>

#include "formats/squares.hpp"
#include "text/text.hpp"

namespace chessroute::problems {
namespace {

Square read_algebraic(TextReader& reader, std::string_view what) {
  const std::string_view text = reader.word(what);
  if (!is_algebraic(text) || (reader.strict() && (text.size() != 2 || !is_lower(text[0])))) {
    reader.fail(fmt::format("{} must be a square from a1 to h8, not {}", what, cite(text)));
  }
  return reader.located([&] { return parse_square(text); });
}

}  // namespace

void read_algebraic_leg(TextReader& reader, Case& item) {
  item.squares = {read_algebraic(reader, "the start"), read_algebraic(reader, "the goal")};
}

Count::Count(TextReader& reader, std::string_view noun, Range judge)
    : reader_(reader),
      noun_(noun),
      count_(read_number(reader, fmt::format("the number of {}s", noun), judge, {0, max_side})),
      line_(reader.line_number()) {}

void Count::fail(const Error& error, std::int64_t number) const {
  throw Error(fmt::format("{} ({} {} of the {} that line {} gives)", error.cause(), noun_, number,
                          count_, line_),
              reader_.place());
}

void Count::expect_end() const {
  reader_.expect_end(
      fmt::format("the {} {}{} that line {} gives", count_, noun_, count_ == 1 ? "" : "s", line_));
}

void read_map_row(TextReader& reader, Case& item, std::optional<char> mover) {
  const std::int64_t row = static_cast<std::int64_t>(item.walls.size()) / item.extent.cols;
  // Looking ahead passes over the empty cells that a spreadsheet leaves after the last number.
  const std::optional<std::string_view> line = reader.at_end() ? std::nullopt : reader.line();
  if (!line) {
    reader.fail(fmt::format("the input ends after {} of the map's {} rows", row, item.extent.rows));
  }
  std::int64_t col = 0;
  for (const char& cell : *line) {
    if (!reader.strict() && (cell == ' ' || cell == ',' || cell == ';')) continue;
    if (cell == mover) {
      item.squares.push_back({row, col});
    } else if (cell != '.' && cell != '#') {
      reader.fail(
          fmt::format("a square of the map must be '.'{} or '#', but the row goes on with {}",
                      mover ? fmt::format(", '{}'", *mover) : "",
                      cite(line->substr(static_cast<std::size_t>(&cell - line->data())))));
    }
    item.walls.push_back(cell == '#' ? 1 : 0);
    ++col;
  }
  if (col != item.extent.cols) {
    reader.fail(
        fmt::format("a row of the map must have {} squares, not {}", item.extent.cols, col));
  }
}

std::string line_of(std::initializer_list<std::int64_t> numbers) {
  std::string line;
  for (const std::int64_t number : numbers) append(line, number, ' ');
  line.back() = '\n';
  return line;
}

std::string square_line(Square square, std::int64_t base) {
  return line_of({square.row + base, square.col + base});
}

std::string count_line(std::size_t count) { return line_of({static_cast<std::int64_t>(count)}); }

std::string algebraic_lines(const Input& input) {
  std::string text;
  for (const Case& item : input) {
    text += square_name(item.squares[0], Notation::algebraic, item.extent) + ' ' +
            square_name(item.squares[1], Notation::algebraic, item.extent) + '\n';
  }
  return text;
}

std::string map_lines(const Case& item) {
  std::string text;
  std::int64_t col = 0;
  for (const std::uint8_t wall : item.walls) {
    text += wall != 0 ? '#' : '.';
    if (++col < item.extent.cols) continue;
    text += '\n';
    col = 0;
  }
  return text;
}

}  // namespace chessroute::problems
