#include "formats/betza.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chessroute/error.hpp>
#include <string>

#include "board/limits.hpp"
#include "board/rules.hpp"
#include "formats/squares.hpp"
#include "text/text.hpp"

namespace chessroute {
namespace {

struct Atom {
  char letter = 0;
  Offset leap;
  std::int64_t range = 1;
  /// Whether it also has the diagonal step, as the king and the queen do.
  bool royal = false;

  [[nodiscard]] bool is_straight() const { return !royal && leap.row * leap.col == 0; }
  [[nodiscard]] bool is_diagonal() const { return leap.row == leap.col; }
  [[nodiscard]] bool is_oblique() const { return !royal && !is_straight() && !is_diagonal(); }
};

constexpr std::array<Atom, 13> atoms = {{{'W', {1, 0}},
                                         {'F', {1, 1}},
                                         {'D', {2, 0}},
                                         {'N', {2, 1}},
                                         {'A', {2, 2}},
                                         {'H', {3, 0}},
                                         {'C', {3, 1}},
                                         {'Z', {3, 2}},
                                         {'G', {3, 3}},
                                         {'K', {1, 0}, 1, true},
                                         {'R', {1, 0}, endless},
                                         {'B', {1, 1}, endless},
                                         {'Q', {1, 0}, endless, true}}};

/// How far a leap goes in the direction of one of f, b, v, l, r and s.
std::int64_t progress(char direction, Offset leap) {
  const std::int64_t part = is_one_of(direction, "fbv") ? leap.row : leap.col;
  if (is_one_of(direction, "vs")) return std::abs(part);
  return is_one_of(direction, "fl") ? -part : part;
}

/// Whether a leap is among those of its atom that go most in this direction.
bool leads(const Atom& atom, char direction, Offset leap) {
  if (atom.royal && leap.row != 0 && leap.col != 0) return false;
  return progress(direction, leap) == length(leap);
}

/// Whether a group of one or two direction letters takes this leap.
bool selects(const Atom& atom, std::string_view group, Offset leap) {
  const char first = group.front();
  const char second = group.back();
  if (first == 'h') {  // The four turns of one leap, to the right or to the left.
    const bool right = (leap.row * leap.col < 0) == (std::abs(leap.row) > std::abs(leap.col));
    return right == (second == 'r');
  }
  if (first == second) return leads(atom, first, leap);
  return progress(first, leap) > 0 && (second == 'h' || progress(second, leap) == length(leap));
}

/// Splits direction letters into groups. A letter joins the next whenever it can.
std::vector<std::string_view> direction_groups(const Atom& atom, std::string_view letters) {
  std::vector<std::string_view> groups;
  for (; !letters.empty(); letters.remove_prefix(groups.back().size())) {
    const char first = letters[0];
    const char second = letters.size() > 1 ? letters[1] : ' ';
    const bool across = (is_one_of(first, "fb") && is_one_of(second, "lrs")) ||
                        (is_one_of(first, "lr") && is_one_of(second, "fbv"));
    const bool half =
        is_one_of(first, "fblr") && second == 'h' && (atom.is_oblique() || atom.royal);
    const bool chiral = first == 'h' && is_one_of(second, "lr") && atom.is_oblique();
    if (first == 'h' && !chiral) {
      throw Error(
          "the modifier 'h' needs one of f, b, l and r before it, and an atom with eight "
          "directions, as in fhN");
    }
    const bool pair = first == second || (across && !atom.is_straight()) || half || chiral;
    groups.push_back(letters.substr(0, pair ? 2 : 1));
  }
  return groups;
}

[[noreturn]] void refuse_modifier(char letter) {
  if (is_one_of(letter, "mcie")) {
    throw Error(
        fmt::format("the modifier '{}' is about captures or first moves, and means nothing "
                    "for a lone piece's route; leave it out",
                    letter));
  }
  throw Error(
      fmt::format("the modifier '{}' is not supported; those that are: f b l r v s h n", letter));
}

/// Takes an atom off the front of the text, which is not empty.
Atom take_atom(std::string_view& text) {
  const char letter = text[0];
  if (letter == '(') {
    const std::size_t close = text.find(')');
    if (close == std::string_view::npos) throw Error("a '(' is not closed; write a leap as (4:1)");
    const Offset leap = parse_leap(text.substr(1, close - 1));
    text.remove_prefix(close + 1);
    return {letter, leap};
  }
  if (letter == 'L' || letter == 'J') {
    throw Error(
        fmt::format("programs disagree on the atom '{}'; write C for the camel (3:1) or Z "
                    "for the zebra (3:2)",
                    letter));
  }
  for (const Atom& atom : atoms) {
    if (atom.letter != letter) continue;
    text.remove_prefix(1);
    return atom;
  }
  throw Error(fmt::format("there is no atom {}; the atoms are W F D N A H C Z G K R B Q and (a:b)",
                          cite(text.substr(0, 1))));
}

/// Takes an atom with its range: a second copy of it, a number, or both.
Atom take_ranged_atom(std::string_view& text) {
  const std::string_view whole = text;
  Atom atom = take_atom(text);
  const std::string_view written = whole.substr(0, whole.size() - text.size());
  if (text.starts_with(written)) {
    atom.range = endless;
    text.remove_prefix(written.size());
  }
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  if (!digits.empty()) {
    const std::int64_t range = parse_integer(digits, "a range", 0, max_side);
    atom.range = range == 0 ? endless : range;
    text.remove_prefix(digits.size());
  }
  return atom;
}

}  // namespace

Offset parse_leap(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) {
    throw Error(fmt::format("{} is not a leap; write one as 4:1", cite(text)));
  }
  const Offset leap{parse_integer(trim(text.substr(0, colon)), "a leap's length", 0, max_leap),
                    parse_integer(trim(text.substr(colon + 1)), "a leap's length", 0, max_leap)};
  if (leap == Offset{}) throw Error("a leap of 0:0 goes nowhere");
  return leap;
}

std::vector<Move> parse_betza(std::string_view text) {
  if (text.size() > max_betza_length) {
    throw Error(fmt::format("it is too long; the limit is {} letters", max_betza_length));
  }
  std::vector<Move> moves;
  while (!text.empty()) {
    std::string directions;
    bool lame = false;
    for (; !text.empty() && is_lower(text[0]); text.remove_prefix(1)) {
      if (!is_one_of(text[0], "fblrvshn")) refuse_modifier(text[0]);
      lame = lame || text[0] == 'n';
      if (text[0] != 'n') directions += text[0];
    }
    if (text.empty()) throw Error("it ends in a modifier, which needs an atom after it");
    const Atom atom = take_ranged_atom(text);
    const std::vector<std::string_view> groups = direction_groups(atom, directions);
    const auto add = [&](Offset leap) {
      for (const Move& move : symmetric_moves(leap)) {
        const auto takes = [&](std::string_view group) { return selects(atom, group, move.leap); };
        if (groups.empty() || std::any_of(groups.begin(), groups.end(), takes)) {
          moves.push_back({move.leap, atom.range, lame});
        }
      }
    };
    add(atom.leap);
    if (atom.royal) add({1, 1});
  }
  return moves;
}

}  // namespace chessroute
