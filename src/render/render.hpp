// Results for people: text and pictures.
#pragma once

#include <chessroute/distances.hpp>
#include <chessroute/routes.hpp>
#include <iosfwd>
#include <span>
#include <string>
#include <vector>

#include "formats/question.hpp"
#include "words/routes.hpp"

namespace chessroute::render {

struct Style {
  Language language = Language::english;
  /// Whether text may use ANSI colours.
  bool colour = false;
  /// The columns that a board drawn in text may take.
  int width = 80;
  /// The title of a picture. If empty, one is made from the question.
  std::string title;
};

// In all of these, `question.query.route` says whether the route is to be shown.

/// The cost, the count and the route, or why there is none; then the board, where it fits.
void route_text(std::ostream& out, const Question& question, const Answer& answer,
                const Style& style);

/// One route on one line.
void route_line(std::ostream& out, const Question& question, std::span<const Step> route,
                const Style& style);

/// The route a step a line, as a tutor would tell it; then the board, where it fits.
void narrate(std::ostream& out, const Question& question, const Answer& answer, const Style& style);

/// The distances from `question.query.visit[0]`: the table if there is one, or the histogram.
void distances_text(std::ostream& out, const Question& question, const Distances& distances,
                    const Style& style);

/// What `verify` found. `question.query.visit` holds the squares between the route's ends.
void verdict_text(std::ostream& out, const Question& question, const std::vector<Square>& route,
                  const Verdict& verdict, const Style& style);

void route_svg(std::ostream& out, const Question& question, const Answer& answer,
               const Style& style);

/// Requires the table.
void distances_svg(std::ostream& out, const Question& question, const Distances& distances,
                   const Style& style);

}  // namespace chessroute::render
