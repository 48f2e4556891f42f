// `chessroute gen`: one valid input, or the whole suite of tests as files.
#include <fmt/format.h>

#include <filesystem>

#include "check/files.hpp"
#include "commands.hpp"
#include "input.hpp"
#include "output.hpp"
#include "problems/catalogue.hpp"
#include "problems/generate.hpp"
#include "problems/solve.hpp"
#include "text/text.hpp"

namespace chessroute::cli {
namespace {

problems::Scale parse_scale(const std::string& text) {
  if (text == "min") return problems::Scale::min;
  if (text == "small") return problems::Scale::small;
  if (text == "max") return problems::Scale::max;
  throw Error("the scale must be min, small or max, not " + cite(text), {"--scale"});
}

/// Writes all of the files or none. Returns the number of tests.
std::size_t write_suite(const problems::Problem& problem, std::uint64_t seed,
                        const std::filesystem::path& folder) {
  const std::vector<problems::Test> tests = problems::test_suite(problem, seed);
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) throw Error("cannot make the folder: " + failure.message(), {folder.string()});

  std::vector<std::filesystem::path> written;
  const auto write = [&](const std::string& name, const std::string& text) {
    if (std::filesystem::exists(folder / name, failure)) {
      throw Error("it is there already, and --suite overwrites nothing; give another folder",
                  {(folder / name).string()});
    }
    check::store_file(folder / name, text, check::Existing::refuse);
    written.push_back(folder / name);
  };
  try {
    for (const problems::Test& test : tests) {
      write(test.name + ".in", problem.write(test.input));
      write(test.name + ".out", problems::solve(problem, test.input));
    }
  } catch (const Error&) {
    for (const std::filesystem::path& path : written) std::filesystem::remove(path, failure);
    throw;
  }
  return tests.size();
}

}  // namespace

int run_gen(const Arguments& arguments) {
  const problems::Problem& problem = problems::find_problem(arguments.problem);
  const std::uint64_t seed =
      from_flag("--seed", [&] { return problems::parse_seed(arguments.seed); });
  const problems::Scale scale = parse_scale(arguments.scale.value_or("small"));
  if (arguments.suite && (arguments.scale || arguments.output)) {
    throw Error("a suite has every scale and its own files, so it takes neither --scale nor -o",
                {"--suite"});
  }
  Output output(arguments.output);
  if (arguments.suite) {
    const std::size_t count = write_suite(problem, seed, *arguments.suite);
    output.stream() << fmt::format("Wrote {} tests to {}\n", count, printable(*arguments.suite));
  } else {
    output.stream() << problem.write(problems::generate(problem, seed, scale));
  }
  output.commit();
  return exit_answered;
}

}  // namespace chessroute::cli
