// TEMPORARY stand-ins, until the engine has a solver and priced distances.
#pragma once

#include <chessroute/distances.hpp>
#include <chessroute/routes.hpp>
#if __has_include(<chessroute/solver.hpp>)
#include <chessroute/solver.hpp>
#else
namespace chessroute {
struct Solver {
  Answer best_route(const Board& board, const Query& query, const Monitor& monitor = {}) {
    return chessroute::best_route(board, query, monitor);
  }
  Distances distances(const Board& board, const DistanceQuery& query, const Monitor& monitor = {}) {
    return chessroute::distances(board, query, monitor);
  }
};
}  // namespace chessroute
#endif

namespace chessroute {
template <class D>
std::int64_t pending_count_at(const D& d, std::int64_t n) {
  if constexpr (requires { d.count_at(n); }) {
    return d.count_at(n);
  } else {
    return d.histogram()[n];
  }
}
template <class D>
bool pending_priced(const D& d) {
  if constexpr (requires { d.priced(); }) {
    return d.priced();
  } else {
    return false;
  }
}
template <class D>
auto pending_squares(const D& d) {
  struct Reached {
    Square square;
    std::int64_t distance;
  };
  if constexpr (requires { d.squares(); }) {
    return d.squares();
  } else {
    std::abort();
    return std::vector<Reached>();
  }
}
}  // namespace chessroute
