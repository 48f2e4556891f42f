#include "render/svg/ground.hpp"

#include <fmt/format.h>

#include "render/svg/raster.hpp"
#include "render/view.hpp"
#include "render/wording.hpp"

namespace chessroute::render {
namespace {

constexpr std::string_view crisp = R"( shape-rendering="crispEdges")";

std::string square_data(Point corner, Point size) {
  return fmt::format("M{}h{}v{}h-{}z", px(corner), px(size.x), px(size.y), px(size.x));
}

std::string cross_data(Point centre, double cell) {
  const double arm = std::max(2.5, 0.09 * cell);
  return fmt::format("M{0}l{1} {1}m0 -{1}l-{1} {1}", px(centre - Point{arm, arm}), px(2 * arm));
}

void draw_avoided(Canvas& canvas, std::string_view squares, std::string_view crosses) {
  canvas.path(squares, filled(colours::avoided) + R"( fill-opacity="0.24")" + std::string(crisp));
  canvas.path(crosses, stroked(colours::avoided, 1.6));
}

bool is_bare_wall(const Question& question, Square square) {
  return question.board.is_wall(square) && man_on(question.query.chess.men, square) == nullptr;
}

Rgb map_colour(const Board& board, const Window& sample) {
  double walls = 0;
  Plot{sample}.for_each_square([&](Square square) { walls += board.is_wall(square) ? 1 : 0; });
  const auto squares = static_cast<double>(sample.extent.rows * sample.extent.cols);
  return blend(colours::light_square, colours::map_wall, walls / squares);
}

void draw_chequers(Canvas& canvas, const Question& question, const Plot& plot) {
  std::string dark;
  plot.for_each_square([&](Square square) {
    if (is_dark(question.board.extent(), square))
      dark += square_data(plot.corner(square), plot.cell);
  });
  // Small squares flicker, unless they are alike.
  const double contrast = plot.cell.x < 24 ? 0.55 : 1;
  canvas.rect({}, plot.size(), filled(colours::light_square));
  canvas.path(dark, filled(blend(colours::light_square, colours::dark_square, contrast)) += crisp);
}

void draw_number_heat(Canvas& canvas, const std::vector<Square>& visit, const Plot& plot) {
  Raster raster(plot, colours::light_square);
  const std::int64_t last = std::ssize(visit) - 1;
  std::int64_t index = 0;
  for (const Square square : visit) raster.paint(square, heat_colour(index++, last));
  raster.draw(canvas);
}

void draw_overview(Canvas& canvas, const Board& board, const Plot& plot) {
  // Squares named one by one would be lost as single pixels, so a few are drawn larger than life.
  constexpr std::size_t few = 1000;
  const detail::Terrain none;
  const detail::Terrain& terrain = is_open(board) ? none : *board.terrain();
  const auto for_each_named = [&](const auto& mark) {
    for (const Square square : terrain.avoided) {
      if (plot.shows(square)) mark(square, colours::avoided);
    }
    for (const Square square : terrain.walls) {
      if (plot.shows(square)) mark(square, colours::map_wall);
    }
  };
  const bool many = terrain.walls.size() + terrain.avoided.size() > few;
  if (terrain.map || many) {
    Raster raster(plot, colours::light_square);
    if (terrain.map)
      raster.paint_all([&](const Window& sample) { return map_colour(board, sample); });
    for_each_named([&](Square square, Rgb colour) { raster.paint(square, colour); });
    raster.draw(canvas);
  } else {
    canvas.rect({}, plot.size(), filled(colours::light_square));
  }
  if (many) return;
  const Point size{std::max(plot.cell.x, 6.0), std::max(plot.cell.y, 6.0)};
  for_each_named([&](Square square, Rgb colour) {
    canvas.rect(plot.centre(square) - 0.5 * size, size, filled(colour));
  });
}

}  // namespace

void draw_ground(Canvas& canvas, const Question& question, const Plot& plot) {
  if (is_diagram(plot.window.extent)) {
    draw_chequers(canvas, question, plot);
    draw_terrain(canvas, question, plot);
  } else if (question.numbered && !question.query.route) {
    draw_number_heat(canvas, question.query.visit, plot);
  } else {
    draw_overview(canvas, question.board, plot);
  }
}

void draw_terrain(Canvas& canvas, const Question& question, const Plot& plot) {
  std::string walls;
  std::string avoided;
  std::string crosses;
  plot.for_each_square([&](Square square) {
    if (is_bare_wall(question, square)) {
      walls += square_data(plot.corner(square), plot.cell);
    } else if (question.board.is_avoided(square)) {
      avoided += square_data(plot.corner(square), plot.cell);
      const bool covered = question.board.is_wall(square) || square == question.query.visit.front();
      if (!covered) crosses += cross_data(plot.centre(square), plot.cell.x);
    }
  });
  canvas.path(walls, filled(colours::wall) += crisp);
  draw_avoided(canvas, avoided, crosses);
  // Among the men of a position, the mover and its prey must stand out.
  const Query& query = question.query;
  if (!question.query.chess.men.empty()) {
    canvas.rect(plot.corner(query.visit.front()), plot.cell,
                filled(blend(colours::paper, piece_colour(0), 0.25)));
  }
  if (query.capture && !question.board.is_avoided(query.visit.back())) {
    canvas.rect(plot.corner(query.visit.back()), plot.cell,
                filled(blend(colours::paper, colours::target, 0.7)));
  }
  for (const Man& man : question.query.chess.men) {
    if (!plot.shows(man.square)) continue;
    canvas.drawing(man.letter, plot.centre(man.square), 0.78 * plot.cell.y, colours::ink);
  }
}

void add_terrain_keys(Sheet& sheet, const Question& question, const Plot& plot, Rgb map_wall) {
  const detail::Terrain* const terrain = question.board.terrain();
  if (terrain == nullptr) return;
  const bool diagram = is_diagram(plot.window.extent);
  const auto shown = [&](Square square) { return plot.shows(square); };
  bool walls = terrain->map || std::any_of(terrain->walls.begin(), terrain->walls.end(), shown);
  if (diagram) {
    walls = false;
    plot.for_each_square([&](Square square) { walls = walls || is_bare_wall(question, square); });
  }
  constexpr Point size{18, 18};
  const std::string swatch = square_data(-0.5 * size, size);
  if (walls) {
    sheet.add_key(words::key_wall.in(sheet.language))
        .path(swatch, filled(diagram ? colours::wall : map_wall));
  }
  if (std::any_of(terrain->avoided.begin(), terrain->avoided.end(), shown)) {
    Canvas& icon = sheet.add_key(words::key_avoided.in(sheet.language));
    icon.path(swatch, filled(diagram ? colours::light_square : colours::avoided));
    if (diagram) draw_avoided(icon, swatch, cross_data({}, 40));
  }
}

void add_heat_key(Sheet& sheet, Phrase meaning, std::int64_t least, std::int64_t most) {
  const std::int64_t range = most - least;
  const std::int64_t gaps = range <= 12 ? range : 6;
  const Point size{std::max(26.0, std::ceil(text_width(std::to_string(most), 11)) + 12), 20};
  const double width = static_cast<double>(gaps + 1) * size.x;
  Canvas& icon = sheet.add_key(meaning.in(sheet.language), width);
  for (std::int64_t i = 0; i <= gaps; ++i) {
    const std::int64_t value = gaps == 0 ? 0 : (i * range + gaps / 2) / gaps;
    const Point corner{static_cast<double>(i) * size.x - width / 2, -size.y / 2};
    const Rgb colour = heat_colour(value, range);
    icon.rect(corner, size, filled(colour) += crisp);
    icon.text(corner + 0.5 * size, std::to_string(least + value), {11, ink_on(colour)});
  }
}

std::string men_words(const Question& question, Language language) {
  constexpr std::size_t most = 64;
  std::string list;
  for (std::size_t i = 0; i < std::min(question.query.chess.men.size(), most); ++i) {
    const Man& man = question.query.chess.men[i];
    list += fmt::format("{}{} {}", i == 0 ? "" : ", ", man_words(man, language).name,
                        square_words(question, man.square));
  }
  if (question.query.chess.men.size() > most) list += ", …";
  return list.empty() ? list : ' ' + say(words::describe_men, language, list);
}

}  // namespace chessroute::render
