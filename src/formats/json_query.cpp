#include <fmt/format.h>

#include <chessroute/error.hpp>
#include <chessroute/notation.hpp>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "board/limits.hpp"
#include "formats/json.hpp"
#include "formats/map.hpp"
#include "formats/squares.hpp"
#include "search/validate.hpp"
#include "text/place.hpp"
#include "text/text.hpp"

namespace chessroute {
namespace {

using Json = nlohmann::json;

constexpr int max_json_depth = 16;
/// A query has two. The parser's cost for each one grows with the array that holds it.
constexpr int max_json_objects = 256;

Json parse_json(std::string_view text) {
  std::vector<std::set<std::string>> keys;
  int objects = 0;
  const auto guard = [&](int depth, Json::parse_event_t event, const Json& value) {
    using Event = Json::parse_event_t;
    if ((event == Event::object_start || event == Event::array_start) && depth >= max_json_depth) {
      throw Error(fmt::format("the JSON is nested too deep; the limit is {}", max_json_depth));
    }
    if (event == Event::object_start) keys.emplace_back();
    if (event == Event::object_end) keys.pop_back();
    if (event == Event::object_start && ++objects > max_json_objects) {
      throw Error(fmt::format("the JSON has too many objects; the limit is {}", max_json_objects));
    }
    if (event == Event::key && !keys.back().insert(value.get<std::string>()).second) {
      throw Error(fmt::format("the field {} appears twice", cite(value.get<std::string>())));
    }
    return true;
  };
  // The parser would take a NUL for the end, and drop what follows.
  if (text.find('\0') != std::string_view::npos) throw Error("not JSON: it has a NUL byte");
  try {
    return Json::parse(text, guard);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) throw Error("not JSON: it ends early; a query takes one line");
    throw Error(
        fmt::format("not JSON: it goes wrong at byte {}, near {}", error.byte,
                    cite(text.substr(error.byte - std::min<std::size_t>(error.byte, 8), 16))));
  } catch (const Json::out_of_range&) {
    throw Error("a number in the JSON is too large");
  }
}

void require_type(bool matches, const Json& value, std::string_view wanted) {
  if (!matches) throw Error(fmt::format("must be {}, not {}", wanted, excerpt(value.dump())));
}

/// The text of a whole number. A fraction stays one, so that it is refused and not rounded.
std::string number_text(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number_float()) {
    const double number = value.get<double>();
    if (std::abs(number) >= static_cast<double>(max_json_integer)) {
      throw Error(
          fmt::format("{} may have been rounded; write a number past 2^53 in digits, as a "
                      "string",
                      value.dump()));
    }
    if (number == std::floor(number)) return std::to_string(static_cast<std::int64_t>(number));
  }
  return value.dump();
}

std::string text_of(const Json& value) {
  require_type(value.is_string(), value, "a string");
  return value.get<std::string>();
}

bool flag_of(const Json& value) {
  require_type(value.is_boolean(), value, "true or false");
  return value.get<bool>();
}

const Json& list_of(const Json& value) {
  require_type(value.is_array(), value, "a list");
  return value;
}

std::vector<Square> squares_of(const Json& list, Extent extent) {
  std::vector<Square> squares;
  for (const Json& value : list_of(list)) {
    require_type(value.is_string() || (value.is_array() && value.size() == 2), value,
                 "a list of squares, each such as \"a1\" or [7, 0]");
    const auto part = [&](std::size_t index, std::string_view what) {
      return parse_integer(number_text(value[index]), what, -max_side, max_side);
    };
    squares.push_back(value.is_string() ? parse_square(text_of(value), extent)
                                        : Square{part(0, "a row"), part(1, "a column")});
    require_on_board(extent, squares.back());
  }
  return squares;
}

/// An object whose fields are read by name. An error in one has that field as its place.
class Fields {
 public:
  Fields(const Json& object, std::string prefix, const std::vector<std::string_view>& known)
      : object_(&object), prefix_(std::move(prefix)) {
    require_type(object.is_object(), object, "an object");
    for (const auto& field : object.items()) {
      if (std::find(known.begin(), known.end(), field.key()) != known.end()) continue;
      throw Error(fmt::format("unknown field {}; the fields are {}", cite(field.key()),
                              fmt::join(known, ", ")));
    }
  }

  [[nodiscard]] bool has(const char* name) const { return object_->contains(name); }

  /// Calls `take` with the field's value, if it is there.
  template <class Take>
  void read(const char* name, const Take& take) const {
    if (has(name)) at_place({prefix_ + name}, [&] { take(object_->at(name)); });
  }

 private:
  const Json* object_;
  std::string prefix_;
};

void read_board(const Json& object, Setup& setup) {
  const Fields fields(object, "board.", {"rows", "cols", "grid", "fen", "safe", "walls", "avoid"});
  const bool sized = fields.has("rows") || fields.has("cols");
  if ((sized && fields.has("grid")) || (fields.has("fen") && (sized || fields.has("grid")))) {
    throw Error("give rows and cols, a grid or a fen, and only one of them");
  }
  Extent extent;
  fields.read("rows", [&](const Json& value) { extent.rows = parse_side(number_text(value)); });
  fields.read("cols", [&](const Json& value) { extent.cols = parse_side(number_text(value)); });
  setup = {Board(extent), {}, false, setup.pieces};
  fields.read("grid", [&](const Json& rows) {
    GridBuilder grid;
    for (const Json& row : list_of(rows)) {
      if (!grid.add_row(clean_argument(text_of(row)))) throw Error("a row is empty");
    }
    setup.board = std::move(grid).finish();
  });
  fields.read("fen", [&](const Json& value) {
    setup.position = parse_fen(text_of(value));
    setup.board = Board(setup.position->extent);
  });
  fields.read("safe", [&](const Json& value) {
    setup.safe = flag_of(value);
    if (setup.safe && !setup.position) throw Error("needs a fen, whose pieces make squares unsafe");
  });
  fields.read("walls", [&](const Json& list) {
    setup.board = setup.board.with_walls(squares_of(list, setup.board.extent()));
  });
  fields.read("avoid", [&](const Json& list) {
    setup.board = setup.board.with_avoided(squares_of(list, setup.board.extent()));
  });
}

std::string id_text(const Json& id) {
  if (id.is_number_float()) static_cast<void>(number_text(id));  // Refuses one that was rounded.
  const bool huge =
      id.is_number_integer() &&
      (id.is_number_unsigned() ? id.get<std::uint64_t>() > std::uint64_t{max_json_integer}
                               : id.get<std::int64_t>() < -max_json_integer);
  return huge ? json_string(id.dump()) : id.dump();
}

}  // namespace

Question parse_query(std::string_view json, const Setup& defaults, std::string& id) {
  const Json root = parse_json(json);
  if (!root.is_object()) throw Error(R"(a query is an object, such as {"visit": ["a1", "h8"]})");
  if (root.contains("id")) id = at_place({"id"}, [&] { return id_text(root.at("id")); });
  const Fields fields(root, "", {"id", "board", "pieces", "visit", "order", "count", "route"});

  Setup setup = defaults;
  fields.read("board", [&](const Json& board) { read_board(board, setup); });
  fields.read("pieces", [&](const Json& list) {
    setup.pieces.clear();
    require_piece_count(list_of(list).size());
    for (const Json& name : list) setup.pieces.push_back(parse_piece(text_of(name)));
    require_pieces(setup.pieces);
  });
  Order order = Order::given;
  fields.read("order", [&](const Json& value) {
    require_type(value == "given" || value == "any", value, R"("given" or "any")");
    if (value == "any") order = Order::any;
  });
  if (!fields.has("visit")) throw Error("the field 'visit' is missing");
  Question question;
  fields.read("visit", [&](const Json& list) {
    if (list_of(list).empty()) throw Error("needs a square to start on");
    const bool algebraic = list[0].is_string() && is_algebraic(clean_argument(text_of(list[0])));
    question = pose(setup, squares_of(list, setup.board.extent()), order,
                    algebraic ? Notation::algebraic : Notation::from_zero);
  });
  fields.read("count", [&](const Json& value) { question.query.count = flag_of(value); });
  fields.read("route", [&](const Json& value) { question.query.route = flag_of(value); });
  return question;
}

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace chessroute
