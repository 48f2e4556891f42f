// What the page may ask of the engine. Each operation takes a request and returns its reply, or
// throws `Error`. apps/web/page/engine/protocol.ts gives the fields of both.
#pragma once

#include <nlohmann/json.hpp>

#include "formats/question.hpp"
#include "words/routes.hpp"

namespace chessroute::bridge {

using Json = nlohmann::json;

// catalogue.cpp
[[nodiscard]] Json list_catalogue(const Json& request);
[[nodiscard]] Json piece_json(const Piece& piece);
[[nodiscard]] Language language_of(const Json& request);

// questions.cpp
[[nodiscard]] Json read_board(const Json& request);
[[nodiscard]] Json find_route(const Json& request);
[[nodiscard]] Json list_terrain(const Json& request);
[[nodiscard]] Json list_heat(const Json& request);
[[nodiscard]] Json list_moves(const Json& request);
[[nodiscard]] Json record_trace(const Json& request);
[[nodiscard]] Json draw_picture(const Json& request);

// judge.cpp
[[nodiscard]] Json solve_input(const Json& request);
[[nodiscard]] Json generate_input(const Json& request);
[[nodiscard]] Json compare_output(const Json& request);
/// One case of a judge's input, or the route that proves an output wrong.
[[nodiscard]] Question judge_question(const Json& subject);

}  // namespace chessroute::bridge
