#include "formats/map.hpp"

#include <algorithm>
#include <charconv>
#include <chessroute/notation.hpp>
#include <utility>

#include "board/limits.hpp"
#include "board/terrain.hpp"
#include "formats/json_document.hpp"
#include "text/numbers.hpp"
#include "text/scan.hpp"
#include "text/text.hpp"
#include "words/require.hpp"
#include "words/say.hpp"

namespace chessroute {
namespace {

constexpr std::int64_t band_rows = 32;

bool starts_map_header(std::string_view line) {
  const std::string first = to_lower(next_word(line).substr(0, 8));
  return first == "type" || first == "height" || first == "width";
}

/// Reads `type`, `height` and `width` in any order, up to `map`. `line` is the line that was read
/// last, and is left holding whatever follows `map` on its line.
Extent read_map_header(TextReader& reader, std::string_view& line) {
  const auto word = [&] {
    while (true) {
      if (const std::string_view next = next_word(line); !next.empty()) return next;
      const std::optional<std::string_view> next_line = reader.line();
      if (!next_line) {
        throw bad_input({"the input ends where the line 'map' should be",
                         "'map' 줄이 나오기 전에 입력이 끝났습니다"});
      }
      line = *next_line;
    }
  };
  Extent extent{0, 0};
  for (std::string key; (key = to_lower(word())) != "map";) {
    if (key == "type") {
      word();
    } else if (key == "height" && extent.rows == 0) {
      extent.rows = parse_integer(word(), {"the height", "높이"}, 1, max_states);
    } else if (key == "width" && extent.cols == 0) {
      extent.cols = parse_integer(word(), {"the width", "너비"}, 1, max_states);
    } else {
      throw bad_input({"{0} is out of place; a map's header is 'type', 'height' and 'width', "
                       "once each, and then 'map'",
                       "여기에 올 수 없는 낱말입니다: {0}. 지도의 머리말은 'type', 'height', "
                       "'width'를 한 번씩 쓰고 'map'으로 끝냅니다"},
                      cite(key));
    }
    require_searchable(extent);
  }
  if (extent.rows == 0 || extent.cols == 0) {
    throw bad_input({"the header must give the height and the width before 'map'",
                     "머리말의 'map' 앞에 height와 width가 있어야 합니다"});
  }
  return extent;
}

template <class Builder>
Board read_rows(TextReader& reader, Builder builder) {
  try {
    while (const auto row = reader.line()) builder.add_row(*row, reader.line_number());
    return std::move(builder).finish();
  } catch (const Error& error) {
    const std::int64_t line = error.place().line;
    throw error.at({reader.place().source, line > 0 ? line : reader.line_number()});
  }
}

std::int64_t parse_cost(std::string_view word, std::int64_t col) {
  std::uint8_t cost = 0;
  const char* const end = word.data() + word.size();
  const auto parsed = std::from_chars(word.data(), end, cost);
  if (parsed.ptr == end && parsed.ec == std::errc{}) return cost;
  // NumPy and pandas save a whole number as 1.000e+00 or 1.0.
  const std::optional<std::int64_t> whole = whole_number_in(word);
  if (whole && *whole >= 0 && *whole <= max_cost) return *whole;
  return parse_integer(word, message({"the cost in column {0}", "{0}열의 비용"}, col), 0, max_cost);
}

/// `1,0;2,0` is two costs with decimal commas, and must not be read as four.
void refuse_decimal_commas(std::string_view row) {
  bool has_inner_comma = false;
  bool has_other_separator = false;
  for (std::size_t i = 1; i + 1 < row.size(); ++i) {
    if (!is_digit(row[i - 1]) || !is_digit(row[i + 1])) continue;
    has_inner_comma = has_inner_comma || row[i] == ',';
    has_other_separator = has_other_separator || row[i] == ';' || row[i] == '\t';
  }
  if (has_inner_comma && has_other_separator) {
    throw bad_input(
        {"a comma stands between digits, though other marks part this row's cells; write each cost "
         "as a whole number",
         "다른 구분자로 칸을 나눈 행인데 숫자 사이에 쉼표가 있습니다. 비용은 정수로 써 주세요"});
  }
}

}  // namespace

MapBuilder::MapBuilder(Extent promised)
    : alphabet_{".GS", "@TOW#"}, rows_(promised.cols), promised_rows_(promised.rows) {}

bool MapBuilder::pack_usual_row(std::string_view row) {
  if (row.empty() || std::ssize(row) != rows_.extent().cols) return false;
  row_.resize(words_in_row(std::ssize(row)));
  const UsualLetters letters{alphabet_.open[0], alphabet_.walls[0],
                             alphabet_.walls.substr(0, 2).back()};
  return pack_row(row, letters, row_.data());
}

void MapBuilder::pack_word(std::string_view word, std::int64_t col) {
  if (alphabet_.open.empty())
    alphabet_ = is_digit(word[0]) ? Alphabet{"0", "1"} : Alphabet{".", "#"};
  for (; !word.empty(); word.remove_prefix(1), ++col) {
    if (col % tile_side == 0) row_.push_back(0);
    if (is_one_of(word[0], alphabet_.open)) {
      row_.back() |= static_cast<std::uint16_t>(1U << col % tile_side);
    } else if (!is_one_of(word[0], alphabet_.walls)) {
      throw bad_input({"{0} in column {1} is neither open ({2}) nor a wall ({3})",
                       "{1}열의 글자 {0}: 빈칸({2})도 벽({3})도 아닙니다"},
                      cite(first_character(word)), col, alphabet_.open, alphabet_.walls);
    }
  }
}

bool MapBuilder::add_row(std::string_view row, std::int64_t line) {
  if (pack_usual_row(row)) {
    rows_.count_full_row();
  } else {
    row_.clear();
    const auto take = [&](std::string_view word, std::int64_t col) {
      pack_word(word, col);
      return std::ssize(word);
    };
    if (!rows_.read(row, line, take)) return false;
  }
  const std::int64_t rows = rows_.extent().rows;
  if (rows > promised_rows_) {
    throw bad_input({"the map goes on past its height of {0}", "지도의 행이 높이 {0}보다 많습니다"},
                    promised_rows_);
  }
  pending_.insert(pending_.end(), row_.begin(), row_.end());
  // The header is believed only once a sixteenth of its rows have come.
  if (rows % band_rows == 0 && rows > promised_rows_ / 16) place_pending(promised_rows_);
  return true;
}

void MapBuilder::place_pending(std::int64_t rows) {
  const Extent read = rows_.extent();
  if (!clear_) clear_.emplace(Tiling({rows, read.cols}), Density::dense);
  clear_->set_rows(read.rows - static_cast<std::int64_t>(pending_.size() / words_in_row(read.cols)),
                   pending_);
  pending_.clear();
}

Board MapBuilder::finish() && {
  const std::int64_t rows = rows_.extent().rows;
  if (promised_rows_ != endless && rows < promised_rows_) {
    throw bad_input(
        {"the map ends after {0} of its {1} rows", "지도가 {1}행 중 {0}행에서 끝났습니다"}, rows,
        promised_rows_);
  }
  if (rows == 0) throw bad_input({"the map has no rows", "지도에 행이 없습니다"});
  place_pending(rows);
  return board_from_plane(std::move(*clear_));
}

/// Returns false, and adds nothing, unless each letter is a digit or `#`. The loop has no branch,
/// so that the compiler makes vector code of it.
bool CostMapBuilder::add_digits(std::string_view digits) {
  const std::size_t costs_before = costs_.size();
  const std::size_t cells_before = row_walls_.size();
  costs_.resize(costs_before + digits.size());
  row_walls_.resize(cells_before + digits.size());
  std::uint8_t* const costs = costs_.data() + costs_before;
  char* const walls = row_walls_.data() + cells_before;
  std::uint8_t highest = 0;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const bool wall = digits[i] == '#';
    const std::uint8_t cost = wall ? 1 : static_cast<std::uint8_t>(digits[i] - '0');
    costs[i] = cost;
    walls[i] = wall ? '#' : '.';
    highest = std::max(highest, cost);
  }
  if (highest <= 9) return true;
  costs_.resize(costs_before);
  row_walls_.resize(cells_before);
  return false;
}

std::int64_t CostMapBuilder::add_word(std::string_view word, std::int64_t col) {
  if (separated_) {
    add_cell(word == "#" ? std::nullopt : std::optional(parse_cost(word, col)));
    return 1;
  }
  if (add_digits(word)) return std::ssize(word);
  const std::size_t odd = word.find_first_not_of("0123456789#");
  throw bad_input({"{0} in column {1} is neither a digit nor a wall (#)",
                   "{1}열의 글자 {0}: 숫자도 벽(#)도 아닙니다"},
                  cite(first_character(word.substr(odd))), col + static_cast<std::int64_t>(odd));
}

bool CostMapBuilder::add_row(std::string_view row, std::int64_t line) {
  const Extent read = rows_.extent();
  if (read.rows == 0) separated_ = has_separators(row);
  if (!separated_ && read.rows > 0 && std::ssize(row) == read.cols && add_digits(row)) {
    rows_.count_full_row();
  } else {
    if (read.rows == 0) refuse_decimal_commas(row);
    const bool has_gaps = has_separators(row);
    const auto take = [&](std::string_view word, std::int64_t col) {
      if (!separated_ && word.size() > 1 && has_gaps) {
        throw bad_input(
            {"this row has separators, but the first row has none, so each digit is a cost",
             "첫 행에 구분자가 없어서 숫자 하나가 비용 하나인데, 이 행에는 구분자가 있습니다"});
      }
      return add_word(word, col);
    };
    if (!rows_.read(row, line, take)) return false;
  }
  end_row();
  return true;
}

void CostMapBuilder::add_cell(std::optional<std::int64_t> cost) {
  CHESSROUTE_REQUIRE(cost.value_or(0) >= 0 && cost.value_or(0) <= max_cost);
  costs_.push_back(static_cast<std::uint8_t>(cost.value_or(1)));
  row_walls_ += cost ? '.' : '#';
}

void CostMapBuilder::end_row() {
  if (!walls_.add_row(row_walls_)) throw bad_input({"a row is empty", "빈 행이 있습니다"});
  has_walls_ = has_walls_ || row_walls_.find('#') != std::string::npos;
  // Most maps are square, and growing a large one row by row would take longer than reading it.
  if (costs_.size() == row_walls_.size()) {
    constexpr std::size_t most_guessed = std::size_t{1} << 24;
    costs_.reserve(costs_.size() * std::min(costs_.size(), most_guessed / costs_.size()));
  }
  row_walls_.clear();
}

Board CostMapBuilder::finish() && {
  const Board map = std::move(walls_).finish();
  return (has_walls_ ? map : Board(map.extent())).with_costs(std::move(costs_));
}

ReaderOptions grid_options() { return {.keep_tabs = true}; }

Board read_map(TextReader& reader) {
  std::string_view line = reader.line().value_or("");
  MapBuilder map;
  reader.located([&] {
    if (starts_map_header(line)) {
      map = MapBuilder(read_map_header(reader, line));
      if (std::string_view rest = line; next_word(rest).empty()) return;
    }
    map.add_row(line, reader.line_number());
  });
  return read_rows(reader, std::move(map));
}

Board read_costs(TextReader& reader) { return read_rows(reader, CostMapBuilder()); }

Board read_map(std::istream& in, const std::string& name) {
  TextReader reader(stream_source(in), name, grid_options());
  return read_map(reader);
}

Board read_costs(std::istream& in, const std::string& name) {
  TextReader reader(stream_source(in), name, grid_options());
  return read_costs(reader);
}

Board lay_costs_on(const Board& map, const Board& costs) {
  CHESSROUTE_REQUIRE(costs.has_costs() && (is_open(map) || map.terrain()->walls.empty()));
  if (map.extent() != costs.extent()) {
    throw bad_input({"the costs cover {0} by {1} squares, but the board has another size",
                     "비용은 {0}×{1}칸인데 판의 크기가 다릅니다"},
                    costs.extent().rows, costs.extent().cols);
  }
  if (is_open(map)) return costs;
  detail::Terrain terrain = *costs.terrain();
  BitPlane clear = map.terrain()->map->clone();
  for (std::size_t i = 0; terrain.map && i < clear.tiling().words(); ++i) {
    clear.words()[i] &= terrain.map->words()[i];
  }
  terrain.map = std::make_shared<const BitPlane>(std::move(clear));
  return {map.extent(), std::move(terrain)};
}

}  // namespace chessroute
