#include "render/text_board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <ostream>
#include <set>
#include <utility>

#include "board/moves.hpp"
#include "render/ansi.hpp"
#include "render/view.hpp"
#include "render/wording.hpp"
#include "text/text.hpp"

namespace chessroute::render {
namespace {

/// A taller board would push the result off the screen.
constexpr std::int64_t most_text_rows = 64;
/// A board with a longer side shows only the part that the route uses, unless it has terrain.
constexpr std::int64_t most_open_text_side = 32;

/// What a square shows, in ASCII.
struct Cell {
  std::string text;
  Rgb background;
};

/// Symbols and their meanings.
using TextLegend = std::vector<std::pair<std::string, Phrase>>;

/// A square with no route and no distance on it.
Cell bare_cell(const Question& question, Square square, Rgb ground) {
  if (question.board.is_wall(square)) {
    const Man* const man = man_on(question.query.chess.men, square);
    if (man == nullptr) return {"#", colours::wall};
    return {{man->letter}, is_upper(man->letter) ? colours::paper : colours::ink};
  }
  if (question.board.is_avoided(square)) return {"x", blend(colours::paper, colours::avoided, 0.4)};
  return {".", ground};
}

/// A window of the board with its coordinates, in cells of one width.
class TextGrid {
 public:
  TextGrid(const Question& question, const Window& window, std::size_t widest_cell,
           const Style& style)
      : question_(question), window_(window), style_(style) {
    const Square first = window.origin;
    const Square last = window.outward({window.extent.rows - 1, window.extent.cols - 1});
    margin_ = std::max(row_label(question, first.row).size(), row_label(question, last.row).size());
    cell_ = std::max({widest_cell, heading(first.col).size(), heading(last.col).size()});
    // A roomy board looks square, since a character is about twice as tall as it is wide.
    if (cell_ == 1 && fits_with(2)) cell_ = 2;
  }

  [[nodiscard]] bool fits() const { return fits_with(cell_); }

  void draw(std::ostream& out, const std::function<Cell(Square)>& cell_on,
            TextLegend legend) const {
    out << '\n';
    if (!is_whole(question_, window_))
      out << part_words(question_, window_, style_.language) << '\n';
    const bool letters_below = question_.notation == Notation::algebraic;
    if (!letters_below) draw_headings(out);
    std::string symbols;
    for (std::int64_t row = 0; row < window_.extent.rows; ++row) {
      const std::string label = row_label(question_, window_.origin.row + row);
      out << dim(fmt::format("{:>{}} ", label, margin_), style_);
      for (std::int64_t col = 0; col < window_.extent.cols; ++col) {
        const Cell cell = cell_on(window_.outward({row, col}));
        if (symbols.find(cell.text[0]) == std::string::npos) symbols += cell.text[0];
        out << shaded(padded(cell.text), cell.background, style_);
      }
      out << '\n';
    }
    if (letters_below) draw_headings(out);
    const auto explain = [&](std::string_view any_of, const char* symbol, Phrase meaning) {
      if (symbols.find_first_of(any_of) != std::string::npos) legend.emplace_back(symbol, meaning);
    };
    explain("#", "#", words::key_wall);
    explain("x", "x", words::key_avoided);
    explain("KQRBNP", "KQRBNP", words::key_white);
    explain("kqrbnp", "kqrbnp", words::key_black);
    draw_legend(out, legend);
  }

 private:
  [[nodiscard]] bool fits_with(std::size_t cell) const {
    const std::int64_t room = style_.width - static_cast<std::int64_t>(margin_) - 1;
    return window_.extent.cols <= room / static_cast<std::int64_t>(cell + 1);
  }

  /// A long column number keeps only its end. The line above the board gives it in full.
  [[nodiscard]] std::string heading(std::int64_t col) const {
    const std::string label = col_label(question_, col);
    return label.size() <= 4 ? label : ".." + label.substr(label.size() - 2);
  }

  /// On a coloured square the text looks best near the middle.
  [[nodiscard]] std::string padded(const std::string& text) const {
    if (style_.colour) return fmt::format("{:^{}}", text, cell_ + 1);
    return fmt::format("{:>{}}", text, cell_ + 1);
  }

  void draw_headings(std::ostream& out) const {
    std::string line(margin_ + 1, ' ');
    for (std::int64_t col = 0; col < window_.extent.cols; ++col) {
      line += padded(heading(window_.origin.col + col));
    }
    out << dim(line, style_) << '\n';
  }

  void draw_legend(std::ostream& out, const TextLegend& legend) const {
    std::string line;
    for (const auto& [symbol, meaning] : legend) {
      const std::string entry = fmt::format("{} {}", symbol, meaning.in(style_.language));
      if (!line.empty() && columns(line) + 3 + columns(entry) > style_.width) {
        out << dim(std::exchange(line, {}), style_) << '\n';
      }
      line += line.empty() ? entry : "   " + entry;
    }
    if (!line.empty()) out << dim(line, style_) << '\n';
  }

  const Question& question_;
  Window window_;
  const Style& style_;
  std::size_t margin_ = 0;
  std::size_t cell_ = 0;
};

/// The squares that a route or a puzzle writes on, and what the writing means.
struct Marks {
  std::map<Square, Cell> cells;
  TextLegend legend;
};

Marks tour_marks(const Question& question) {
  Marks marks;
  const std::vector<Square>& visit = question.query.visit;
  for (std::size_t i = 0; i < visit.size(); ++i) {
    const bool dark = is_dark(question.board.extent(), visit[i]);
    marks.cells[visit[i]] = {std::to_string(i + 1),
                             dark ? colours::dark_square : colours::light_square};
  }
  return marks;
}

Marks route_marks(const Question& question, std::span<const Step> route) {
  const Query& query = question.query;
  Marks marks;
  for (std::size_t time = 0; time < route.size(); ++time) {
    if (time > 0 && route[time].square == route[time - 1].square) continue;
    Cell& cell = marks.cells[route[time].square];
    add_to_list(cell.text, time);
    cell.background = piece_colour(route[time].piece);
  }
  if (route.empty()) marks.cells[query.visit.front()] = {"S", piece_colour(0)};
  marks.legend.emplace_back(route.empty() ? "S" : "0", words::key_start);
  if (route.size() > 1) {
    marks.legend.emplace_back("1 2 3", query.pieces.size() > 1 ? words::key_time : words::key_move);
  }

  std::map<Square, std::string> stops;
  std::set<Square> targets;
  for (std::size_t i = 1; i < query.visit.size(); ++i) {
    if (query.order == Order::any || i + 1 == query.visit.size()) {
      targets.insert(query.visit[i]);
    } else {
      add_to_list(stops[query.visit[i]], i);
    }
  }
  const auto add = [&](Square square, const std::string& symbol) {
    Cell& cell = marks.cells[square];
    if (cell.text.empty() && !is_free(question.board, square)) {
      cell.text = bare_cell(question, square, {}).text;
    }
    cell = {cell.text + symbol, colours::target};
  };
  for (const auto& [square, list] : stops) add(square, '[' + list + ']');
  for (const Square square : targets) add(square, "*");
  if (!stops.empty()) marks.legend.emplace_back("[1]", words::key_stop);
  if (!targets.empty()) marks.legend.emplace_back("*", words::key_target);
  return marks;
}

void print_rows(std::ostream& out, const Distances& distances) {
  const Window window{distances.origin(), distances.extent()};
  std::string line;
  for (std::int64_t row = 0; row < window.extent.rows && out; ++row) {
    line.clear();
    for (std::int64_t col = 0; col < window.extent.cols; ++col) {
      const fmt::format_int digits(distances.at(window.outward({row, col})).value_or(-1));
      line.append(digits.data(), digits.size()) += ' ';
    }
    line.back() = '\n';
    out << line;
  }
}

}  // namespace

void draw_route(std::ostream& out, const Question& question, std::span<const Step> route,
                const Style& style) {
  const auto may_fit = [&](Extent extent) {
    return extent.rows <= most_text_rows && extent.cols <= style.width / 2;
  };
  const Window used = window_of(question, route, 1);
  if (!may_fit(used.extent)) return;
  const Marks marks = question.numbered ? tour_marks(question) : route_marks(question, route);
  std::size_t widest = 1;
  for (const auto& mark : marks.cells) widest = std::max(widest, mark.second.text.size());

  const Extent extent = question.board.extent();
  const bool whole = may_fit(extent) &&
                     (!is_open(question.board) || fits(extent, most_open_text_side)) &&
                     TextGrid(question, {{}, extent}, widest, style).fits();
  const TextGrid grid(question, whole ? Window{{}, extent} : used, widest, style);
  if (!grid.fits()) return;
  const auto cell_on = [&](Square square) {
    if (const auto mark = marks.cells.find(square); mark != marks.cells.end()) return mark->second;
    return bare_cell(question, square,
                     is_dark(extent, square) ? colours::dark_square : colours::light_square);
  };
  grid.draw(out, cell_on, marks.legend);
}

void draw_distances(std::ostream& out, const Question& question, const Distances& distances,
                    const Style& style) {
  const Extent extent = question.board.extent();
  const std::int64_t farthest = distances.farthest();
  const std::size_t widest = std::to_string(farthest).size();
  const bool whole =
      fits(extent, most_open_text_side) && TextGrid(question, {{}, extent}, widest, style).fits();
  const Window window = whole ? Window{{}, extent} : Window{distances.origin(), distances.extent()};
  const TextGrid grid(question, window, widest, style);
  if (!grid.fits()) {
    out << '\n';
    if (!is_whole(question, window)) out << part_words(question, window, style.language) << '\n';
    print_rows(out, distances);
    return;
  }
  const auto cell_on = [&](Square square) -> Cell {
    if (const auto distance = distances.at(square)) {
      return {std::to_string(*distance), terminal_heat(*distance, farthest)};
    }
    return bare_cell(question, square, colours::unreached);
  };
  grid.draw(out, cell_on, {});
}

}  // namespace chessroute::render
