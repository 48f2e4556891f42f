#include "text/numbers.hpp"

#include <charconv>
#include <chessroute/geometry.hpp>
#include <limits>

#include "text/text.hpp"
#include "words/say.hpp"

namespace chessroute {
namespace {

std::string bound_name(std::int64_t bound) {
  if (bound == max_side || bound == -max_side) return bound > 0 ? "10^18" : "-10^18";
  return bound == std::numeric_limits<std::int64_t>::max() ? "2^63 - 1" : std::to_string(bound);
}

}  // namespace

std::int64_t parse_integer(std::string_view text, Phrase what, std::int64_t min, std::int64_t max) {
  const bool plus = text.size() > 1 && text[0] == '+' && is_digit(text[1]);
  const char* const end = text.data() + text.size();
  std::int64_t value = 0;
  const auto parsed = std::from_chars(text.data() + (plus ? 1 : 0), end, value);
  if (parsed.ptr != end || parsed.ec == std::errc::invalid_argument) {
    throw bad_input({"{0} must be a whole number, not {1}", "{0}: 정수여야 합니다. 입력한 값: {1}"},
                    what, cite(text));
  }
  if (parsed.ec != std::errc{} || value < min || value > max) {
    throw bad_input({"{0} must be from {1} to {2}, not {3}",
                     "{0}: {1} 이상 {2} 이하여야 합니다. 입력한 값: {3}"},
                    what, bound_name(min), bound_name(max), excerpt(text));
  }
  return value;
}

std::int64_t parse_side(std::string_view text) {
  if (to_lower(text) == "inf") return endless;
  return parse_integer(text, {"a side", "판의 한 변"}, 1, max_side);
}

}  // namespace chessroute
