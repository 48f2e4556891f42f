#include "problems/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <span>

#include "problems/solve.hpp"
#include "text/text.hpp"
#include "words/problems.hpp"
#include "words/routes.hpp"

namespace chessroute::problems {
namespace {

using Words = std::vector<std::string_view>;

constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

/// Takes the first word off the text. It is empty at the end.
std::string_view take_word(std::string_view& text) {
  std::size_t first = 0;
  while (first < text.size() && is_blank(text[first])) ++first;
  std::size_t last = first;
  while (last < text.size() && !is_blank(text[last])) ++last;
  const std::string_view word = text.substr(first, last - first);
  text.remove_prefix(last);
  return word;
}

/// Each run of digits with its minus sign, whatever stands beside it, but for labels: `#2`, `2:`.
Words numbers_in(std::string_view text) {
  Words numbers;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_digit(text[at])) continue;
    const char before = at > 0 ? text[at - 1] : ' ';
    const std::size_t first = before == '-' ? at - 1 : at;
    while (at < text.size() && is_digit(text[at])) ++at;
    if (before == '#' || text.substr(at).starts_with(':')) continue;
    numbers.push_back(text.substr(first, at - first));
  }
  return numbers;
}

/// The lines that hold nothing but numbers.
std::string bare_lines(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    if (line.find_first_not_of("0123456789- \t\r\n") == std::string_view::npos) kept += line;
    text.remove_prefix(line.size());
  }
  return kept;
}

std::string without_blanks(std::string_view text) {
  std::string kept(text);
  std::erase_if(kept, is_blank);
  return kept;
}

/// What the outputs show as wholes.
Phrase layout_hint(std::string_view expected, std::string_view got) {
  if (without_blanks(expected) == without_blanks(got)) return words::hint_spacing;
  const Words numbers = numbers_in(expected);
  // An answer in words, such as `impossible`, may be the thing that is missing.
  const auto lines = static_cast<std::size_t>(std::count(expected.begin(), expected.end(), '\n'));
  if (numbers.size() < lines) return {};
  if (numbers == numbers_in(got) || same_words(expected, bare_lines(got))) {
    return words::hint_text_around;
  }
  return {};
}

std::optional<std::int64_t> count_in(std::string_view word) {
  std::int64_t count = 0;
  const auto parsed = std::from_chars(word.data(), word.data() + word.size(), count);
  if (parsed.ec != std::errc{} || parsed.ptr != word.data() + word.size() || count < 0) return {};
  return count;
}

/// What one question's words show. Its first number is the time, and a second is the switches.
Phrase value_hint(std::span<const std::string_view> ours,
                  std::span<const std::string_view> theirs) {
  std::size_t numbers = 0;
  for (std::size_t i = 0; i < ours.size(); ++i) {
    const std::optional<std::int64_t> right = count_in(ours[i]);
    numbers += right ? 1 : 0;
    if (ours[i] == theirs[i]) continue;
    const std::optional<std::int64_t> given = count_in(theirs[i]);
    if (!right || !given) return {};
    if (numbers == 1 && *given < *right) return words::hint_too_short;
    if (numbers == 2 && *given > *right) return words::hint_switches;
    return {};
  }
  return {};
}

std::span<const std::string_view> slice(const Words& all, std::size_t first, std::size_t count) {
  first = std::min(first, all.size());
  return {all.data() + first, std::min(count, all.size() - first)};
}

std::string joined(std::span<const std::string_view> some) {
  return fmt::format("{}", fmt::join(some, " "));
}

}  // namespace

Words split_words(std::string_view text) {
  Words all;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) all.push_back(word);
  return all;
}

bool same_words(std::string_view expected, std::string_view got) {
  while (true) {
    const std::string_view word = take_word(expected);
    if (word != take_word(got)) return false;
    if (word.empty()) return true;
  }
}

bool same_lines(std::string_view expected, std::string_view got) {
  const auto starts_line = [](std::string_view rest) {
    return rest.find('\n') < rest.find_first_not_of(" \t\r\v\f\n");
  };
  while (true) {
    const std::string_view word = take_word(expected);
    if (word != take_word(got)) return false;
    if (word.empty()) return true;
    if (starts_line(expected) != starts_line(got))
      return split_words(expected).empty() && split_words(got).empty();
  }
}

bool is_right_output(const Problem& /*problem*/, const Input& /*input*/, std::string_view expected,
                     std::string_view got) {
  return same_words(expected, got);
}

std::optional<Mismatch> first_mismatch(const Problem& problem, const Input& input,
                                       std::string_view got) {
  const std::string expected = solve(problem, input);
  if (same_words(expected, got)) return std::nullopt;
  const Words ours = split_words(expected);
  const Words theirs = split_words(got);
  const auto wrong = static_cast<std::size_t>(
      std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end()).first - ours.begin());

  Mismatch mismatch{.hint = layout_hint(expected, got)};
  if (wrong == ours.size()) {
    mismatch.got = theirs[wrong];
    return mismatch;
  }
  // Every question of a problem has as many words in its answer as any other.
  const std::size_t each = ours.size() / count_questions(problem, input);
  const bool table = problem.facts().table;
  const std::size_t count = table ? 1 : each;
  const auto right = slice(ours, wrong - wrong % count, count);
  const auto given = slice(theirs, wrong - wrong % count, count);
  mismatch.question = wrong / each;
  mismatch.expected = joined(right);
  mismatch.got = joined(given);
  mismatch.proof = question_at(problem, input, wrong / each);
  if (table) {
    const auto cell = static_cast<std::int64_t>(wrong % each);
    const std::int64_t cols = mismatch.proof->board.extent().cols;
    mismatch.entry = Square{cell / cols, cell % cols};
    mismatch.proof->query.visit.push_back(*mismatch.entry);
  }
  // With words missing or extra, theirs in this place may not be meant for this question.
  if (mismatch.hint.english.empty() && ours.size() == theirs.size()) {
    mismatch.hint = value_hint(right, given);
  }
  return mismatch;
}

}  // namespace chessroute::problems
