// Tests someone's program on a problem, and finds a small input on which it fails.
// It needs POSIX, and it is no sandbox: the program runs with all of the caller's rights.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "problems/compare.hpp"
#include "problems/generate.hpp"
#include "problems/problem.hpp"
#include "words/phrase.hpp"

namespace chessroute::check {

enum class Verdict {
  accepted,
  wrong_answer,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
};

struct Limits {
  double seconds = 0;
  std::int64_t megabytes = 0;
};

struct Options {
  /// A source file to build, or else a command to run as it is.
  std::optional<std::string> source;
  std::vector<std::string> command;
  /// Makes the tests. It is called late, so that they do not count as the program's memory.
  std::function<std::vector<problems::Test>()> tests;
  /// Each replaces the judge's limit for the program's language.
  std::optional<double> seconds;
  std::optional<std::int64_t> megabytes;
  double shrink_seconds = 20;
  /// Told often of the stage, as a phrase with room for two numbers.
  std::function<void(Phrase stage, std::size_t done, std::size_t total)> progress;
};

/// One run of the program.
struct Trial {
  Verdict verdict = Verdict::accepted;
  problems::Input input;
  std::string input_text;
  std::string expected;
  /// Their raw bytes. Of a flood, only the start.
  std::string got;
  /// The end of their stderr.
  std::string errors;
  int exit_code = 0;
  int signal = 0;
  double seconds = 0;
  std::int64_t memory_bytes = 0;
};

struct Failure {
  /// The name of the test that it was shrunk from.
  std::string test;
  Trial trial;
  /// Whether no step makes it smaller. If not, the time for shrinking ran out.
  bool minimal = false;
  /// For a wrong answer.
  std::optional<problems::Mismatch> mismatch;
  /// Empty unless the evidence shows a cause.
  Phrase hint;
};

struct Report {
  Verdict verdict = Verdict::accepted;
  Limits limits;
  double shrink_seconds = 0;
  std::size_t planned = 0;
  std::size_t passed = 0;
  /// The worst of the tests that passed.
  double seconds = 0;
  std::int64_t memory_bytes = 0;
  /// For a compile error.
  std::string compiler_output;
  /// For any other verdict but `accepted`.
  std::optional<Failure> failure;
};

/// Builds the program, runs the tests in order, and shrinks the first that fails.
/// Throws `Error` if the source cannot be read, or the program or its compiler cannot be run.
/// On a signal such as Ctrl-C's it cleans up, and then lets the signal take its course.
[[nodiscard]] Report check_program(const problems::Problem& problem, const Options& options);

}  // namespace chessroute::check
