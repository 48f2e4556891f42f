// Chess positions in Forsyth-Edwards Notation, on a board of any size.
#pragma once

#include <string_view>
#include <vector>

#include "formats/question.hpp"

namespace chessroute {

/// The placement field is enough; of the others, only the side to move matters. Throws `Error`.
[[nodiscard]] Position parse_fen(std::string_view text);

}  // namespace chessroute
