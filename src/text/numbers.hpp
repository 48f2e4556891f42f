// Whole numbers, as people write them.
#pragma once

#include <cstdint>
#include <string_view>

#include "words/phrase.hpp"

namespace chessroute {

/// A signed decimal from `min` to `max`. Otherwise throws `Error`, which names the number as
/// `what`, such as "the side".
[[nodiscard]] std::int64_t parse_integer(std::string_view text, Phrase what, std::int64_t min,
                                         std::int64_t max);

/// A board's side: from 1 to 10^18, or `inf`.
[[nodiscard]] std::int64_t parse_side(std::string_view text);

}  // namespace chessroute
