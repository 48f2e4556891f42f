// `chessroute check`: tests a program, and shows a small input on which it fails.
#include "check/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "check/core/report.hpp"
#include "commands.hpp"
#include "formats/squares.hpp"
#include "input.hpp"
#include "open_problem.hpp"
#include "output.hpp"
#include "problems/solve.hpp"
#include "progress.hpp"
#include "text/text.hpp"
#include "words/check.hpp"
#include "words/routes.hpp"

namespace chessroute::cli {
namespace {

double parse_seconds(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (text.find_first_not_of("0123456789.") != std::string::npos || *end != '\0' || seconds <= 0 ||
      seconds > 3600) {
    throw Error("the limit must be a number of seconds above 0 and at most 3600, not " + cite(text),
                {"--time-limit"});
  }
  return seconds;
}

/// The program gets the input as the judge would lay it out, however the file was saved.
problems::Test saved_test(const problems::Problem& problem, const std::string& path) {
  TextReader reader = open_input(path, problem.facts().format.english);
  const std::string text = problem.write(problems::read_input(problem, reader));
  TextReader strict(text_source(text), path, {.strict = true});
  try {
    return {path, problems::read_input(problem, strict)};
  } catch (const Error& error) {
    throw Error("the judge would not give this input: " + error.cause(), {reader.place().source});
  }
}

/// One file, or a folder's `.in` files; if it has none, its `.txt` files.
std::vector<problems::Test> saved_tests(const problems::Problem& problem, const std::string& path) {
  std::error_code failure;
  if (!std::filesystem::is_directory(path, failure)) return {saved_test(problem, path)};
  std::vector<std::string> files;
  for (const char* extension : {".in", ".txt"}) {
    for (const auto& entry : std::filesystem::directory_iterator(path, failure)) {
      // macOS leaves a hidden `._NAME` beside each file that it copies.
      const bool hidden = entry.path().filename().string().starts_with('.');
      if (entry.path().extension() == extension && !hidden) files.push_back(entry.path());
    }
    if (!files.empty()) break;
  }
  if (failure) throw Error("cannot read the folder: " + failure.message(), {path});
  if (files.empty()) throw Error("the folder has no input, as NAME.in or NAME.txt", {path});
  std::sort(files.begin(), files.end());
  std::vector<problems::Test> tests;
  tests.reserve(files.size());
  for (const std::string& file : files) tests.push_back(saved_test(problem, file));
  return tests;
}

/// `--save Main.java` is one slip away from `--save x Main.java`, and must not cost the source.
void refuse_to_overwrite_program(const Arguments& arguments) {
  Arguments::List files = arguments.program;
  if (arguments.source) files.push_back(*arguments.source);
  for (const Arguments::Text& target : {arguments.save, arguments.output}) {
    for (const std::string& file : files) {
      std::error_code absent;
      if (target && std::filesystem::equivalent(*target, file, absent)) {
        throw Error("that is the program under test; write to another file", {*target});
      }
    }
  }
}

check::Options check_options(const Arguments& arguments, const problems::Problem& problem) {
  if (arguments.source.has_value() != arguments.program.empty()) {
    throw Error("check takes either a source file, or a command after --");
  }
  check::Options options{.source = arguments.source, .command = arguments.program};
  const std::uint64_t seed =
      from_flag("--seed", [&] { return problems::parse_seed(arguments.seed); });
  options.tests = [&arguments, &problem, seed] {
    return arguments.input ? saved_tests(problem, *arguments.input)
                           : problems::test_suite(problem, seed);
  };
  std::error_code absent;
  if (arguments.input && !is_regular_input(*arguments.input) &&
      !std::filesystem::is_directory(*arguments.input, absent)) {
    // A terminal or a pipe may keep us waiting, and once the check starts, Ctrl-C is put off.
    options.tests = [tests = options.tests()] { return tests; };
  }
  if (arguments.time_limit) options.changes.seconds = parse_seconds(*arguments.time_limit);
  if (arguments.memory_limit) {
    options.changes.megabytes = from_flag("--memory-limit", [&] {
      return parse_integer(*arguments.memory_limit, "the number of megabytes", 4, 65'536);
    });
  }
  return options;
}

}  // namespace

int run_check(const Arguments& arguments) {
  const problems::Problem& problem = open_problem(arguments.problem);
  const Format format = output_format(arguments, {Format::text, Format::json});
  const render::Style style = output_style(arguments);
  check::Options options = check_options(arguments, problem);
  refuse_to_overwrite_program(arguments);
  // A path that cannot be written should be known before the wait, not after it.
  for (const Arguments::Text& path : {arguments.save, arguments.output}) const Output trial(path);

  Progress progress;
  options.progress = [&](const Message& stage) { progress.show(stage.in(style.language)); };
  const check::Report report = check::check_program(problem, options);
  progress.clear();

  const bool saves = arguments.save && report.failure;
  if (saves) {
    Output saved(arguments.save);
    saved.stream() << report.failure->trial.input_text;
    saved.commit();
  }
  Output output(arguments.output);
  if (format == Format::json) {
    check::report_json(output.stream(), report, style.language);
  } else {
    check::report_text(output.stream(), report, style);
    if (saves) {
      output.stream() << '\n'
                      << fmt::format(fmt::runtime(words::check_saved.in(style.language)),
                                     printable(*arguments.save))
                      << '\n';
    }
  }
  output.commit();
  return report.verdict == check::Verdict::accepted ? exit_answered : exit_no;
}

}  // namespace chessroute::cli
