// The operations on one question, whether it comes from a query or from a judge's input.
#include <array>
#include <chessroute/chessroute.hpp>
#include <sstream>
#include <string>

#include "board/limits.hpp"
#include "bridge/operations.hpp"
#include "formats/json.hpp"
#include "render/narrator.hpp"
#include "render/render.hpp"
#include "render/view.hpp"
#include "search/any_order.hpp"
#include "search/trace.hpp"
#include "text/place.hpp"

namespace chessroute::bridge {
namespace {

/// The most steps in a route that the page lists.
constexpr std::int64_t max_page_steps = 10'000;
/// The page shows at most 32 squares a side, so no longer ride could be seen.
constexpr std::int64_t max_shown_side = 32;
/// Up to this side, one search of a whole board is quicker than one for each square on show.
constexpr std::int64_t flooded_side = 1024;
/// How far a picture's distances reach on a larger open board.
constexpr std::int64_t pictured_moves = 8;

/// In the order of `Notation` and of `Outcome`.
constexpr std::array notation_names = {"from_zero", "from_one", "algebraic"};
constexpr std::array outcome_names = {"added", "improved", "seen", "off_board",
                                      "wall",  "avoided",  "lamed"};

Json square_json(Square square) {
  return Json::array({std::to_string(square.row), std::to_string(square.col)});
}

Square square_of(const Json& pair) {
  return {std::stoll(pair.at(0).get<std::string>()), std::stoll(pair.at(1).get<std::string>())};
}

Json outcome_json(Outcome outcome) { return outcome_names.at(static_cast<std::size_t>(outcome)); }
Json index_json(std::optional<std::size_t> index) { return index ? Json(*index) : Json(); }

Window window_of(const Json& request, const Board& board) {
  const Json& asked = request.at("window");
  const Window window{square_of(asked.at("origin")), {asked.at("rows"), asked.at("cols")}};
  require_on_board(board.extent(), window.origin);
  require_on_board(board.extent(),
                   window.outward({window.extent.rows - 1, window.extent.cols - 1}));
  return window;
}

Json window_json(const Window& window) {
  return {{"origin", square_json(window.origin)},
          {"rows", window.extent.rows},
          {"cols", window.extent.cols}};
}

template <class Visit>
void for_each_square(const Window& window, const Visit& visit) {
  for (std::int64_t row = 0; row < window.extent.rows; ++row)
    for (std::int64_t col = 0; col < window.extent.cols; ++col) visit(window.outward({row, col}));
}

Json men_json(const std::vector<Man>& men) {
  Json list = Json::array();
  for (const Man& man : men)
    list.push_back({{"square", square_json(man.square)}, {"letter", std::string(1, man.letter)}});
  return list;
}

Json pieces_json(const Query& query) {
  Json list = Json::array();
  for (const Piece& piece : query.pieces) list.push_back(piece_json(piece));
  return list;
}

Json question_json(const Question& question) {
  const auto side = [](std::int64_t n) { return n == endless ? "inf" : std::to_string(n); };
  return {
      {"rows", side(question.board.extent().rows)},
      {"cols", side(question.board.extent().cols)},
      {"notation", notation_names.at(static_cast<std::size_t>(question.notation))},
      {"start", square_json(question.query.visit.front())},
      {"end", square_json(question.query.visit.back())},
      {"stops", question.query.visit.size()},
      {"pieces", pieces_json(question.query)},
      {"men", men_json(question.query.chess.men)},
      {"watchable", render::fits(question.board.extent(), question.numbered ? 6 : max_shown_side)},
      {"numbered", question.numbered}};
}

std::string cells_of(const Board& board, const Window& window) {
  std::string cells;
  for_each_square(window, [&](Square square) {
    const char open = board.is_avoided(square) ? 'x' : '.';
    cells += board.is_wall(square) ? '#' : open;
  });
  return cells;
}

Json terrain_json(const Question& question, const Window& window) {
  Json stops = Json::array();
  for (std::size_t index = 0; index < question.query.visit.size(); ++index) {
    const Square stop = question.query.visit[index];
    if (window.extent.contains(window.inward(stop))) stops.push_back({index, square_json(stop)});
  }
  return {{"window", window_json(window)},
          {"cells", cells_of(question.board, window)},
          {"stops", stops},
          {"pieces", pieces_json(question.query)}};
}

/// Whether distances come from one search of the whole board.
bool is_flooded(const Board& board) {
  return render::fits(board.extent(), flooded_side) ||
         (!is_open(board) && is_searchable(board.extent()));
}

/// Answers the question, and takes the route out of it if that is too long for the page.
Answer answer_for_page(Question& question) {
  Query& query = question.query;
  const auto is_too_long = [](const Answer& answer) {
    return answer.cost && answer.cost->time > max_page_steps;
  };
  // On a huge board the cost comes quickly, where the route alone could fill the memory.
  if (query.route && !is_searchable(question.board.extent())) {
    query.route = false;
    Answer unlisted = best_route(question.board, query);
    if (is_too_long(unlisted)) return unlisted;
    query.route = true;
  }
  Answer answer = best_route(question.board, query);
  if (is_too_long(answer)) {
    query.route = false;
    answer.route.clear();
  }
  return answer;
}

Json read_board(const Json& request) {
  const auto& text = request.at("text").get_ref<const std::string&>();
  Json reply = {{"men", nullptr}, {"grid", nullptr}};
  Extent extent;
  if (text.find('/') != std::string::npos) {
    const Position position = parse_fen(text);
    extent = position.extent;
    reply["men"] = men_json(position.men);
  } else {
    std::istringstream in(text);
    const Board board = read_map(in);
    extent = board.extent();
    for (std::int64_t row = 0; row < extent.rows; ++row)
      reply["grid"].push_back(cells_of(board, {{row, 0}, {1, extent.cols}}));
  }
  reply["rows"] = extent.rows;
  reply["cols"] = extent.cols;
  return reply;
}

Json find_route(const Json& request) {
  Question question = question_of(request);
  const Language language = language_of(request);
  const bool has_too_many =
      question.query.order == Order::any &&
      question.query.visit.size() - 1 > max_any_order(question.query.pieces.size());
  const Answer answer =
      at_place({has_too_many ? "order" : ""}, [&] { return answer_for_page(question); });
  std::ostringstream printed;
  write_json(printed, question.query, answer);
  render::Narrator narrator(question, language);
  Json steps = Json::array();
  for (const Step& step : answer.route) {
    const std::string text = narrator.tell(step);
    steps.push_back({{"square", square_json(step.square)},
                     {"piece", step.piece},
                     {"collected", narrator.collected()},
                     {"text", text}});
  }
  return {{"question", question_json(question)},
          {"title", render::capitalised(render::question_words(question, language))},
          {"answer", Json::parse(printed.str())},
          {"summary",
           render::capitalised(answer.cost ? render::cost_words(question, *answer.cost, language)
                                           : render::obstacle_words(answer.obstacle, language))},
          {"steps", steps}};
}

Json list_terrain(const Json& request) {
  const Question question = question_of(request);
  return terrain_json(question, window_of(request, question.board));
}

Json list_heat(const Json& request) {
  const Question question = question_of(request);
  const Board& board = question.board;
  const Window window = window_of(request, board);
  const Square start = question.query.visit.front();
  std::optional<Distances> table;
  if (is_flooded(board)) table = distances(board, {start, question.query.pieces});

  Json list = Json::array();
  for_each_square(window, [&](Square square) {
    std::optional<std::int64_t> time;
    if (table) {
      time = table->at(square);
    } else if (const auto cost = best_route(board, {.visit = {start, square},
                                                    .pieces = question.query.pieces,
                                                    .route = false})
                                     .cost) {
      time = cost->time;
    }
    list.push_back(time ? Json(std::to_string(*time)) : Json());
  });
  return {{"window", window_json(window)}, {"distances", list}};
}

Json list_moves(const Json& request) {
  const Question question = question_of(request);
  const Query& query = question.query;
  const Square from = square_of(request.at("from"));
  require_on_board(question.board.extent(), from);
  const auto capture = query.capture ? std::optional(query.visit.back()) : std::nullopt;
  Json moves = Json::array();
  for (std::size_t piece = 0; piece < query.pieces.size(); ++piece) {
    for (const Probe& probe :
         probe_moves(question.board, query.pieces[piece], from, max_shown_side, capture)) {
      const Offset offset = probe.to - from;
      moves.push_back({{"piece", piece},
                       {"offset", {offset.row, offset.col}},
                       {"outcome", outcome_json(probe.outcome)}});
    }
  }
  return {{"from", square_json(from)}, {"moves", moves}};
}

Json record_trace(const Json& request) {
  const Question question = question_of(request);
  if (!render::fits(question.board.extent(), max_shown_side))
    throw Error("too large to watch: the limit is 32 rows and 32 columns");
  const Trace trace = trace_search(question.board, question.query);
  Json reply = {{"question", question_json(question)},
                {"terrain", terrain_json(question, {{}, question.board.extent()})},
                {"goal", index_json(trace.goal)}};
  for (const auto& [step, next, cost, parent] : trace.states) {
    reply["states"].push_back({{"row", step.square.row},
                               {"col", step.square.col},
                               {"piece", step.piece},
                               {"next", next},
                               {"time", cost.time},
                               {"switches", cost.switches},
                               {"parent", index_json(parent)}});
  }
  for (const std::vector<Trace::Try>& turn : trace.turns) {
    Json& tries = reply["turns"].emplace_back(Json::array());
    for (const auto& [step, outcome, state] : turn)
      tries.push_back(
          {step.square.row, step.square.col, step.piece, outcome_json(outcome), index_json(state)});
  }
  return reply;
}

Json draw_picture(const Json& request) {
  Question question = question_of(request);
  const render::Style style{.language = language_of(request)};
  std::ostringstream svg;
  if (request.at("kind") == "distances") {
    const Board& board = question.board;
    const DistanceQuery query{question.query.visit.front(), question.query.pieces,
                              is_flooded(board) ? endless : pictured_moves};
    render::distances_svg(svg, question, distances(board, query), style);
  } else {
    question.query.route = request.at("kind") == "route";
    render::route_svg(svg, question, best_route(question.board, question.query), style);
  }
  return {{"svg", svg.str()}};
}

}  // namespace

Question question_of(const Json& request) {
  const Json& subject = request.at("subject");
  if (!subject.contains("query")) return judge_question(subject);
  std::string id;
  Question question = parse_query(subject.at("query").dump(), {.board = Board()}, id);
  question.notation =
      subject.at("notation") == "algebraic" ? Notation::algebraic : Notation::from_zero;
  return question;
}

Operations question_operations() {
  return {{"board", read_board},    {"route", find_route}, {"terrain", list_terrain},
          {"heat", list_heat},      {"moves", list_moves}, {"trace", record_trace},
          {"picture", draw_picture}};
}

}  // namespace chessroute::bridge
