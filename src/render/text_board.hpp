// Boards drawn in text. Each starts with a blank line, and ends with its legend.
#pragma once

#include "render/diagram.hpp"
#include "render/render.hpp"

namespace chessroute::render {

/// Draws the whole board, or else the part that the route uses, or else nothing.
void draw_route(std::ostream& out, const Diagram& diagram, const Style& style);

/// Draws the table; or, where that is too wide, prints it as bare rows of numbers.
void draw_distances(std::ostream& out, const Question& question, const Distances& distances,
                    const Style& style);

}  // namespace chessroute::render
