#include "chess/men.hpp"

#include <algorithm>

namespace chessroute {

const Man* man_on(const std::vector<Man>& men, Square square) {
  const auto found = std::lower_bound(men.begin(), men.end(), square,
                                      [](const Man& man, Square at) { return man.square < at; });
  return found != men.end() && found->square == square ? &*found : nullptr;
}

}  // namespace chessroute
