#include "render/svg/scene.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "render/svg/ground.hpp"
#include "render/svg/layout.hpp"
#include "render/svg/marks.hpp"
#include "render/view.hpp"

namespace chessroute::render {
namespace {

/// A tour's numbers: large in a puzzle, and else in the corners, out of the arrows' way.
void draw_numbers(Canvas& canvas, const Question& question, const Plot& plot, bool large,
                  const Stops& marked) {
  const std::vector<Square>& visit = question.query.visit;
  const double cell = plot.cell.x;
  const double ems = text_width(std::to_string(visit.size()), 1);
  for (std::size_t i = 0; i < visit.size(); ++i) {
    if (marked.contains(visit[i])) continue;
    const std::string number = std::to_string(i + 1);
    if (large) {
      canvas.text(plot.centre(visit[i]), number, {cell * std::min(0.4, 0.85 / ems)});
    } else {
      const double size = std::min({13.0, 0.26 * cell, 0.8 * cell / ems});
      canvas.text(plot.corner(visit[i]) + Point{0.3 * size, 0.7 * size}, number,
                  {size, colours::faint_ink, false, Anchor::start});
    }
  }
}

/// One stage on one board. A square's middle goes to a piece, else a stop, else a dot; whatever
/// else belongs to the square stands beside that.
class Scene {
 public:
  Scene(const Question& question, const Plot& plot, std::span<const Step> route, Stage stage)
      : question_(question),
        plot_(plot),
        route_(route),
        start_(route.empty() ? question.query.visit.front() : route[stage.begin].square),
        mover_(piece_at(route, stage.begin)),
        stops_(stops_in(question, route, stage)),
        gauge_(is_diagram(plot.window.extent) ? plot.cell.x : 48),
        layout_(plot.size(), gauge_) {
    for (std::size_t time = stage.begin + 1; time <= stage.end; ++time) {
      radii_[route[time].square] = 1.15 * gauge_.line;
      (route[time].square == route[time - 1].square ? switches_ : moves_).push_back(time);
    }
    for (const auto& stop : stops_) radii_[stop.first] = gauge_.stop;
    for (const Man& man : question.query.chess.men) {
      if (plot.shows(man.square)) radii_[man.square] = 0.36 * std::min(plot.cell.x, plot.cell.y);
    }
    radii_[start_] = 0.92 * gauge_.piece;
    for (const auto& entry : radii_) layout_.occupy(disc_on(entry.first));
    if (!is_diagram(plot.window.extent)) return;
    plot.for_each_square([&](Square square) {
      if (question.board.is_wall(square) && !radii_.contains(square))
        layout_.wall({plot.centre(square), 0.65 * plot.cell.x});
    });
  }

  [[nodiscard]] Panel draw() {
    Canvas squares;
    draw_ground(squares, question_, plot_);
    if (question_.numbered) draw_numbers(squares, question_, plot_, false, stops_);
    Panel panel = framed(std::move(squares), question_, plot_);
    draw_arrows(panel.canvas);
    draw_stops(panel.canvas);
    draw_labels(panel.canvas);
    return panel;
  }

 private:
  [[nodiscard]] Disc disc_on(Square square, double margin = 0) const {
    return {plot_.centre(square), radii_.at(square) + margin};
  }

  [[nodiscard]] bool holds_piece(Square square) const {
    return square == start_ || man_on(question_.query.chess.men, square) != nullptr;
  }

  void draw_arrows(Canvas& canvas) {
    std::vector<Link> links;
    for (const std::size_t time : moves_) {
      links.push_back({disc_on(route_[time - 1].square, 0.6 * gauge_.line),
                       disc_on(route_[time].square, 0.4 * gauge_.line)});
    }
    const std::vector<Curve>& curves = layout_.bend(links);
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      draw_arrow(canvas, curves[i], gauge_, piece_colour(route_[moves_[i]].piece));
    }
    for (const std::size_t time : moves_) {
      const Step step = route_[time];
      if (holds_piece(step.square) || stops_.contains(step.square)) continue;
      canvas.disc(disc_on(step.square), outlined(piece_colour(step.piece), colours::paper, 1));
    }
  }

  void draw_stops(Canvas& canvas) {
    draw_mover(canvas, question_, mover_, {plot_.centre(start_), gauge_.piece});
    const double radius = std::max(gauge_.badge, 0.6 * gauge_.stop);
    for (const auto& [square, stop] : stops_) {
      bool taken = holds_piece(square);
      for (const std::string& mark : stop.marks()) {
        Disc place = disc_on(square);
        if (std::exchange(taken, true)) {
          const double offset =
              std::max(0.5 * std::min(plot_.cell.x, plot_.cell.y) - 0.9 * radius, 1.3 * radius);
          place = {layout_.label_corner(place.centre, offset, {2 * radius, 2 * radius}), radius};
        }
        draw_stop(canvas, place, mark);
      }
    }
  }

  void draw_labels(Canvas& canvas) {
    const double radius = gauge_.badge;
    for (const std::size_t time : switches_) {
      const Step step = route_[time];
      const std::string number = std::to_string(time);
      const Disc disc = disc_on(step.square);
      const Point at = layout_.label_disc(disc, {switch_width(radius, number), 2.4 * radius});
      const Point rim = disc.centre + disc.radius * along(at - disc.centre);
      canvas.path(fmt::format("M{}L{}", px(at), px(rim)), stroked(piece_colour(step.piece), 1.5));
      draw_switch(canvas, {at, radius}, number, question_.query.pieces[step.piece],
                  piece_colour(step.piece));
    }
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      const std::size_t time = moves_[i];
      const double length =
          norm(plot_.centre(route_[time].square) - plot_.centre(route_[time - 1].square));
      // A number on each of many short moves would hide them.
      if (length < 3.6 * radius && time % 5 != 0 && time != moves_.back()) continue;
      const std::string number = std::to_string(time);
      const Point at = layout_.label_curve(i, {badge_width(radius, number), 2 * radius});
      draw_badge(canvas, {at, radius}, number, piece_colour(route_[time].piece));
    }
  }

  const Question& question_;
  const Plot& plot_;
  std::span<const Step> route_;
  Square start_;
  std::optional<std::size_t> mover_;
  Stops stops_;
  Gauge gauge_;
  Layout layout_;
  /// Of what stands in the middle of each square.
  std::map<Square, double> radii_;
  /// The times at which they end.
  std::vector<std::size_t> moves_;
  std::vector<std::size_t> switches_;
};

}  // namespace

Panel stage_panel(const Question& question, const Plot& plot, std::span<const Step> route,
                  Stage stage) {
  if (!question.numbered || !route.empty()) return Scene(question, plot, route, stage).draw();
  Canvas squares;
  const Square first = question.query.visit.front();
  draw_ground(squares, question, plot);
  draw_numbers(squares, question, plot, true, {{first, {}}});
  draw_stop(squares, {plot.centre(first), 0.34 * plot.cell.x}, "1");
  return framed(std::move(squares), question, plot);
}

}  // namespace chessroute::render
