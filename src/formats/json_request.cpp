#include "formats/json_request.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <chessroute/notation.hpp>
#include <cmath>
#include <span>

#include "board/limits.hpp"
#include "board/terrain.hpp"
#include "formats/json.hpp"
#include "formats/map.hpp"
#include "formats/notes.hpp"
#include "formats/squares.hpp"
#include "search/validate.hpp"
#include "text/place.hpp"
#include "text/text.hpp"
#include "words/say.hpp"

namespace chessroute {
namespace {

constexpr auto request_fields = std::to_array<std::string_view>(
    {"visit", "id", "route", "count", "board", "pieces", "order", "prices", "budgets", "mix",
     "captures", "goal", "from", "within", "summary", "list", "verify"});
constexpr auto board_fields = std::to_array<std::string_view>(
    {"rows", "cols", "grid", "costs", "fen", "safe", "walls", "avoid", "solid_corners"});

void require_type(bool matches, const JsonValue& value, Phrase wanted) {
  if (matches) return;
  throw bad_input({"must be {0}, not {1}", "필요한 값: {0}. 입력한 값: {1}"}, wanted,
                  excerpt(value.dump()));
}

bool is_in_digits(const JsonValue& number) {
  return number.text().find_first_of(".eE") == std::string_view::npos;
}

/// A number with a point or an exponent has been a double, which is exact only below 2^53.
void refuse_rounded(const JsonValue& value) {
  if (!value.is(JsonType::other_number) || is_in_digits(value)) return;
  if (std::abs(value.real()) < static_cast<double>(max_json_integer)) return;
  throw bad_input(
      {"{0} may have been rounded; write a number past 2^53 in digits, as a string",
       "반올림되었을 수 있는 수입니다: {0}. 2^53이 넘는 수는 숫자만으로 된 문자열로 써 주세요"},
      excerpt(value.text()));
}

/// The text of a whole number, such as `3` for `3.0`. A fraction stays one, and is then refused.
std::string number_text(const JsonValue& value) {
  if (value.is(JsonType::string)) return std::string(value.text());
  refuse_rounded(value);
  const auto whole =
      value.is(JsonType::other_number) ? whole_number_in(value.text()) : std::nullopt;
  return whole ? std::to_string(*whole) : value.dump();
}

std::int64_t integer_of(const JsonValue& value, Phrase what, std::int64_t min, std::int64_t max) {
  const bool usual =
      value.is(JsonType::integer) && value.integer() >= min && value.integer() <= max;
  return usual ? value.integer() : parse_integer(number_text(value), what, min, max);
}

std::string_view text_of(const JsonValue& value) {
  require_type(value.is(JsonType::string), value, {"a string", "문자열"});
  return value.text();
}

bool flag_of(const JsonValue& value) {
  require_type(value.is(JsonType::boolean), value, {"true or false", "true 또는 false"});
  return value.integer() != 0;
}

const JsonValue& list_of(const JsonValue& value) {
  require_type(value.is(JsonType::list), value, {"a list", "목록"});
  return value;
}

const JsonValue& object_of(const JsonValue& value) {
  require_type(value.is(JsonType::object), value, {"an object", "객체"});
  return value;
}

Square square_of(const JsonValue& value, Extent extent) {
  if (value.is(JsonType::string)) return parse_square(value.text(), extent);
  require_type(
      value.is(JsonType::list) && value.size() == 2, value,
      {R"(a list of squares, each such as "a1" or [7, 0])", R"("a1"이나 [7, 0] 같은 칸의 목록)"});
  const Square square{integer_of(*value.begin(), {"a row", "행"}, -max_side, max_side),
                      integer_of(*++value.begin(), {"a column", "열"}, -max_side, max_side)};
  require_on_board(extent, square);
  return square;
}

std::vector<Square> squares_of(const JsonValue& list, Extent extent) {
  std::vector<Square> squares;
  squares.reserve(list_of(list).size());
  for (const JsonValue& value : list) squares.push_back(square_of(value, extent));
  return squares;
}

/// Requires a square to start on, and returns the notation that it is written in.
Notation notation_of_start(const JsonValue& list) {
  if (list_of(list).size() == 0)
    throw bad_input({"needs a square to start on", "출발 칸이 필요합니다"});
  const JsonValue& start = *list.begin();
  return start.is(JsonType::string) ? notation_of(start.text()) : Notation::from_zero;
}

/// An object whose fields are read by name. An error in one has that field as its place.
class Fields {
 public:
  Fields(const JsonValue& object, std::string_view prefix, std::span<const std::string_view> known)
      : prefix_(prefix) {
    object_of(object).for_each_field([&](std::string_view key, const JsonValue& value) {
      if (std::find(known.begin(), known.end(), key) == known.end()) {
        throw bad_input(
            {"unknown field {0}; the fields are {1}", "알 수 없는 필드 {0}. 쓸 수 있는 필드: {1}"},
            cite(key), fmt::format("{}", fmt::join(known, ", ")));
      }
      if (has(key))
        throw bad_input({"the field {0} appears twice", "필드가 두 번 나옵니다: {0}"}, cite(key));
      given_.at(count_++) = {key, &value};
    });
  }

  [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }

  /// Calls `take` with the field's value, if it is there.
  template <class Take>
  void read(std::string_view name, const Take& take) const {
    if (const JsonValue* const value = find(name)) {
      at_place({std::string(prefix_).append(name)}, [&] { take(*value); });
    }
  }

  void read_flag(std::string_view name, bool& flag) const {
    read(name, [&](const JsonValue& value) { flag = flag_of(value); });
  }

  /// Refuses a field that means nothing beside the field `task`, unless it is `false`.
  void refuse(std::string_view name, std::string_view task) const {
    read(name, [&](const JsonValue& value) {
      if (value.is(JsonType::boolean) && !flag_of(value)) return;
      throw bad_input({"does not go with '{0}'", "'{0}' 필드와 함께 쓸 수 없습니다"}, task);
    });
  }

 private:
  [[nodiscard]] const JsonValue* find(std::string_view name) const {
    for (std::size_t i = 0; i < count_; ++i) {
      if (given_[i].first == name) return given_[i].second;
    }
    return nullptr;
  }

  std::string_view prefix_;
  std::array<std::pair<std::string_view, const JsonValue*>, request_fields.size()> given_;
  std::size_t count_ = 0;
};

template <class Builder>
void add_text_row(Builder& builder, const JsonValue& row) {
  std::string text(text_of(row));
  Cleaner cleaner(/*keep_quoted=*/false, /*keep_tabs=*/true);
  text.resize(cleaner.clean(text));
  text += cleaner.held();
  if (!builder.add_row(trim(text))) throw bad_input({"a row is empty", "빈 행이 있습니다"});
}

Board map_of(const JsonValue& rows) {
  MapBuilder map;
  for (const JsonValue& row : list_of(rows)) add_text_row(map, row);
  return std::move(map).finish();
}

Board costs_of(const JsonValue& rows) {
  CostMapBuilder costs;
  for (const JsonValue& row : list_of(rows)) {
    if ((*rows.begin()).is(JsonType::string)) {
      add_text_row(costs, row);
      continue;
    }
    require_type(row.is(JsonType::list), row,
                 {"a list of rows, each such as [1, 2, null]", "[1, 2, null] 같은 행의 목록"});
    for (const JsonValue& cell : row) {
      costs.add_cell(cell.is(JsonType::null)
                         ? std::nullopt
                         : std::optional(integer_of(cell, {"a cost", "비용"}, 0, max_cost)));
    }
    costs.end_row();
  }
  return std::move(costs).finish();
}

/// Starts the setup afresh if the fields give a board of their own, with its size.
void read_own_board(const Fields& fields, Setup& setup) {
  const bool has_sides = fields.has("rows") || fields.has("cols");
  const int sizes =
      (has_sides ? 1 : 0) + (fields.has("grid") ? 1 : 0) + (fields.has("fen") ? 1 : 0);
  if (sizes > 1) {
    throw bad_input({"give rows and cols, a grid or a fen, and only one of them",
                     "rows와 cols, grid, fen 중 하나만 써야 합니다"});
  }
  if (sizes == 0 && !fields.has("costs")) return;
  Extent extent;
  fields.read("rows", [&](const JsonValue& side) { extent.rows = parse_side(number_text(side)); });
  fields.read("cols", [&](const JsonValue& side) { extent.cols = parse_side(number_text(side)); });
  setup.board = Board(extent);
  setup.position.reset();
  setup.safe = false;
  fields.read("grid", [&](const JsonValue& rows) { setup.board = map_of(rows); });
  fields.read("fen", [&](const JsonValue& fen) {
    setup.position = parse_fen(text_of(fen));
    setup.board = Board(setup.position->extent);
  });
  fields.read("costs", [&](const JsonValue& rows) {
    setup.board = sizes == 0 ? costs_of(rows) : lay_costs_on(setup.board, costs_of(rows));
  });
}

void read_board(const JsonValue& object, Setup& setup) {
  const Fields fields(object, "board.", board_fields);
  read_own_board(fields, setup);
  Board& board = setup.board;
  fields.read("safe", [&](const JsonValue& value) {
    setup.safe = flag_of(value);
    if (setup.safe && !setup.position) {
      throw bad_input({"needs a fen, whose pieces make squares unsafe",
                       "칸을 공격할 기물이 있어야 하므로 fen이 필요합니다"});
    }
  });
  fields.read("walls", [&](const JsonValue& list) {
    board = board.with_walls(squares_of(list, board.extent()));
  });
  fields.read("avoid", [&](const JsonValue& list) {
    board = board.with_avoided(squares_of(list, board.extent()));
  });
  fields.read("solid_corners", [&](const JsonValue& value) {
    detail::Terrain terrain = is_open(board) ? detail::Terrain{} : *board.terrain();
    terrain.solid_corners = flag_of(value);
    board = {board.extent(), std::move(terrain)};
  });
}

void read_amounts(const Fields& fields, const char* name, std::int64_t (*parse)(std::string_view),
                  PieceAmounts& amounts) {
  // The flags' amounts serve every line, whichever pieces it has.
  if (fields.has("pieces")) amounts.strict = false;
  fields.read(name, [&](const JsonValue& object) {
    amounts = {.source = name};
    require_piece_count(std::max<std::size_t>(object_of(object).size() / 2, 1));
    object.for_each_field([&](std::string_view piece, const JsonValue& amount) {
      amounts.entries.push_back({std::string(piece), parse(number_text(amount))});
    });
  });
}

Order order_of(const Fields& fields) {
  Order order = Order::given;
  fields.read("order", [&](const JsonValue& value) {
    const std::string_view name = value.is(JsonType::string) ? value.text() : "";
    require_type(name == "given" || name == "any" || name == "nearest", value,
                 {R"("given", "any" or "nearest")", R"("given", "any", "nearest" 중 하나)"});
    if (name == "any") order = Order::any;
    if (name == "nearest") order = Order::nearest;
  });
  return order;
}

Request read_route_request(const Fields& fields, Settings& settings) {
  if (!fields.has("visit"))
    throw bad_input({"the field 'visit' is missing", "'visit' 필드가 없습니다"});
  for (const char* name : {"within", "summary", "list"}) fields.refuse(name, "visit");
  const Order order = order_of(fields);
  std::vector<Square> visit;
  Notation notation{};
  fields.read("visit", [&](const JsonValue& list) {
    notation = notation_of_start(list);
    visit = squares_of(list, settings.setup.board.extent());
  });
  Request request = at_place({"visit"}, [&] {
    return route_request(std::move(settings), std::move(visit), order, notation);
  });
  fields.read_flag("count", request.question.query.count);
  fields.read_flag("route", request.question.query.route);
  return request;
}

Request read_distances_request(const Fields& fields, Settings& settings) {
  for (const char* name : {"visit", "verify", "order", "count", "route"})
    fields.refuse(name, "from");
  Request request;
  fields.read("from", [&](const JsonValue& list) {
    const Notation notation = notation_of_start(list);
    std::vector<Square> starts = squares_of(list, settings.setup.board.extent());
    request = distances_request(std::move(settings), std::move(starts), notation);
  });
  fields.read("within",
              [&](const JsonValue& value) { request.within = parse_within(number_text(value)); });
  bool summary = false;
  bool list = false;
  fields.read_flag("summary", summary);
  fields.read_flag("list", list);
  request.detail = detail_of(summary, list);
  return request;
}

Request read_verify_request(const Fields& fields, Settings& settings) {
  for (const char* name : {"count", "route", "within", "summary", "list"})
    fields.refuse(name, "verify");
  const Extent extent = settings.setup.board.extent();
  const Order order = order_of(fields);
  std::vector<Square> visit;
  fields.read("visit", [&](const JsonValue& list) { visit = squares_of(list, extent); });
  Request request;
  fields.read("verify", [&](const JsonValue& list) {
    notation_of_start(list);
    std::vector<std::string> words;
    for (const JsonValue& item : list) {
      words.push_back(item.is(JsonType::string)
                          ? std::string(item.text())
                          : square_name(square_of(item, extent), Notation::from_zero, extent));
    }
    request = verify_request(std::move(settings), words, visit, order);
  });
  return request;
}

/// As in every answer, an integer past 2^53 becomes a string.
std::string id_text(const JsonValue& id) {
  refuse_rounded(id);
  const bool huge = id.is(JsonType::integer)
                        ? id.integer() > max_json_integer || id.integer() < -max_json_integer
                        : id.is(JsonType::other_number) && is_in_digits(id);
  return huge ? '"' + id.dump() + '"' : id.dump();
}

}  // namespace

const std::vector<Piece>& RequestReader::pieces_named(const JsonValue& names) {
  require_piece_count(list_of(names).size());
  bool same = names.size() == pieces_.size();
  std::size_t index = 0;
  for (const JsonValue& name : names) same = same && text_of(name) == pieces_[index++].name();
  if (same) return pieces_;
  std::vector<Piece> pieces;
  for (const JsonValue& name : names) pieces.push_back(parse_piece(text_of(name)));
  require_pieces(pieces);
  pieces_ = std::move(pieces);
  may_have_notes_ = true;
  return pieces_;
}

Request RequestReader::read(std::string_view json) {
  id_.clear();
  const JsonValue& root = document_.parse(json);
  if (!root.is(JsonType::object)) {
    throw bad_input({"a query is an object, such as {0}", "질의는 {0} 같은 객체여야 합니다"},
                    R"({"visit": ["a1", "h8"]})");
  }
  root.for_each_field([&](std::string_view key, const JsonValue& value) {
    if (key == "id") id_ = at_place({"id"}, [&] { return id_text(value); });
  });

  const Fields fields(root, "", request_fields);
  Settings settings = defaults_;
  Setup& setup = settings.setup;
  may_have_notes_ = may_have_notes_ || fields.has("board");
  fields.read("board", [&](const JsonValue& board) { read_board(board, setup); });
  fields.read("pieces", [&](const JsonValue& names) { setup.pieces = pieces_named(names); });
  fields.read("goal", [&](const JsonValue& goal) { setup.goal = parse_goal(text_of(goal)); });
  fields.read_flag("captures", setup.captures);
  fields.read_flag("mix", settings.mix);
  read_amounts(fields, "prices", parse_price, settings.prices);
  read_amounts(fields, "budgets", parse_budget, settings.budgets);
  if (fields.has("from")) return read_distances_request(fields, settings);
  if (fields.has("verify")) return read_verify_request(fields, settings);
  return read_route_request(fields, settings);
}

std::vector<Message> RequestReader::take_notes(const Request& last) {
  return std::exchange(may_have_notes_, false) ? notes_on(last.setup) : std::vector<Message>();
}

Setup read_board_json(std::string_view json, Setup base) {
  JsonDocument document;
  at_place({"board"}, [&] { read_board(document.parse(json), base); });
  return base;
}

Question parse_query(std::string_view json, const Setup& defaults, std::string& id) {
  RequestReader reader({defaults});
  Question question = reader.read(json).question;
  id = reader.id();
  return question;
}

}  // namespace chessroute
