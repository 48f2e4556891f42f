// Finding men in a position.
#pragma once

#include <chessroute/position.hpp>
#include <vector>

namespace chessroute {

/// The man on a square, or null. Requires men sorted by square.
[[nodiscard]] const Man* man_on(const std::vector<Man>& men, Square square);

}  // namespace chessroute
