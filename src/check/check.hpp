// Tests someone's program on this machine, and finds a small input on which it fails.
// This drives the checker of core/ with the runner of posix/ or windows/.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "check/core/checker.hpp"
#include "check/runner.hpp"

namespace chessroute::check {

struct Options {
  /// A source file to build, or else a command to run as it is.
  std::optional<std::string> source;
  Command command;
  /// Null to go by the source's extension, or by the command's first word.
  const SourceLanguage* language = nullptr;
  /// Makes the tests. It is called late, so that they do not count as the program's memory.
  std::function<std::vector<problems::Test>()> tests;
  LimitChanges changes;
  double shrink_seconds = 20;
  /// Told often of the stage.
  std::function<void(const Message&)> progress;
};

/// Builds the program, runs the tests in order, and shrinks the first that fails. The program has
/// all of the caller's rights.
/// Throws `Error` if the source cannot be read, or the program or its compiler cannot be run.
/// On a signal such as Ctrl-C's it cleans up, and then lets the signal take its course.
[[nodiscard]] Report check_program(const problems::Problem& problem, const Options& options);

/// The same, with a runner and tests that may serve several programs in turn.
[[nodiscard]] Report check_with(Runner& runner, Suite& suite, const Options& options);

}  // namespace chessroute::check
