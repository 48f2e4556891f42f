// The commands, one to a file. Each returns its exit code, or throws `Error`.
#pragma once

#include "arguments.hpp"

namespace chessroute::cli {

inline constexpr int exit_answered = 0;
inline constexpr int exit_no = 1;
inline constexpr int exit_error = 2;

int run_route(const Arguments& arguments);
int run_distances(const Arguments& arguments);
int run_verify(const Arguments& arguments);
int run_batch(const Arguments& arguments);
int run_compose(const Arguments& arguments);
int run_pieces(const Arguments& arguments);
int run_solve(const Arguments& arguments);
int run_check(const Arguments& arguments);
int run_gen(const Arguments& arguments);
int run_problems(const Arguments& arguments);

}  // namespace chessroute::cli
