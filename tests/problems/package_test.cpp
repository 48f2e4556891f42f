// `gen --package`. A package's programs share no code with the engine, so they also test it.
#include <gmock/gmock.h>

#include <filesystem>
#include <regex>

#include "helpers.hpp"
#include "support/files.hpp"

namespace chessroute::problems {
namespace {

namespace fs = std::filesystem;
using support::read_file;
using support::run;
using support::run_program;
using testing::HasSubstr;

class Package {
 public:
  explicit Package(const std::string& problem)
      : outcome(run({"gen", problem, "--package", root})) {}

  /// Compiles one of its programs as a judge would, and returns the path of the result.
  [[nodiscard]] std::string build(const std::string& source) const {
    std::string program = dir.path() / fs::path(source).stem();
    const support::Outcome built = run_program({"c++", "-std=c++17", "-o", program, root / source});
    EXPECT_EQ(built.code, 0) << built.err;
    return program;
  }

  /// Each test's path, without its extension.
  [[nodiscard]] std::vector<std::string> tests() const {
    std::vector<std::string> paths;
    for (const auto& entry : fs::recursive_directory_iterator(root / "data")) {
      if (entry.path().extension() == ".in")
        paths.push_back(fs::path(entry.path()).replace_extension());
    }
    return paths;
  }

  support::TempDir dir;
  fs::path root = dir.path() / "mine";
  support::Outcome outcome;
};

TEST(Package, HasWhatTheSpecificationRequires) {
  const Package package("boj-7562");
  ASSERT_EQ(package.outcome.code, 0);
  EXPECT_EQ(package.outcome.err, "");
  EXPECT_EQ(
      read_file(package.root / "problem.yaml"),
      "name: \"The knight's fewest moves\"\nsource: \"BOJ\"\nvalidator_flags: case_sensitive\n"
      "limits:\n  memory: 256\n  output: 8\n");
  for (const char* path :
       {"problem_statement/problem.en.tex", "data/sample/1.in", "data/sample/1.ans",
        "input_validators/validate/validate.cpp", "submissions/accepted/search.cpp"}) {
    EXPECT_TRUE(fs::exists(package.root / path)) << path;
  }
  EXPECT_GT(package.tests().size(), 30);
  const std::regex allowed("[a-zA-Z0-9][a-zA-Z0-9_.-]*[a-zA-Z0-9]");
  for (const auto& entry : fs::recursive_directory_iterator(package.root)) {
    EXPECT_TRUE(std::regex_match(entry.path().filename().string(), allowed)) << entry;
    EXPECT_TRUE(entry.is_directory() || read_file(entry).ends_with('\n')) << entry;
  }
}

TEST(Package, SaysWhatIsLeftToDo) {
  const support::TempDir dir;
  const std::string notes =
      run({"gen", "atcoder-abc184-c", "--package", dir.path() / "My-Problem"}).err;
  EXPECT_THAT(notes, HasSubstr("put your own in submissions/accepted"));
  EXPECT_THAT(notes, HasSubstr("rename the folder"));
}

TEST(Package, LeavesAFolderAsItWasIfAFileIsThere) {
  const support::TempDir dir;
  const std::string mine = dir.write("problem.yaml", "mine");
  EXPECT_EQ(run({"gen", "cf-370a", "--package", dir.path()}).code, 2);
  EXPECT_EQ(read_file(mine), "mine");
  EXPECT_EQ(std::distance(fs::directory_iterator(dir.path()), {}), 1);
}

TEST(SlowPackage, HasASolutionAndAValidatorThatAgreeWithTheEngine) {
  const Package package(stored_path("courier.toml"));
  EXPECT_THAT(read_file(package.root / "problem_statement/problem.en.tex"),
              HasSubstr("\\problemname{Courier \\& co: 100\\% on time}"));
  const std::string solution = package.build("submissions/accepted/search.cpp");
  const std::string validator = package.build("input_validators/validate/validate.cpp");
  for (const std::string& test : package.tests()) {
    EXPECT_EQ(run_program({validator}, read_file(test + ".in")).code, 42) << test;
    EXPECT_EQ(run_program({solution}, read_file(test + ".in")).out, read_file(test + ".ans"));
  }
  for (const char* input : {"1\n2 3 0\n1 1 1\n5 1 1\nc1", "1\n2 3 3\n1 1 1\n5 1 1\nc1\n",
                            "1\n2 3 0\n1 1 1\n5 1 #\nc1\n", "1\n2  3 0\n1 1 1\n5 1 1\nc1\n"}) {
    EXPECT_EQ(run_program({validator}, input).code, 43) << input;
  }
}

TEST(SlowPackage, AcceptsAnyBestRouteAndNoOther) {
  const Package package("cf-3a");
  const std::string validator = package.build("output_validators/route/route.cpp");
  const std::string input = package.dir.write("in", "a1\nc2\n");
  const auto code_for = [&](const char* output) {
    return run_program({validator, input, input, package.dir.path().string() + '/'}, output).code;
  };
  for (const char* output : {"2 R RU", "2\nRU\nR\n"}) EXPECT_EQ(code_for(output), 42) << output;
  for (const char* output : {"", "2 R R", "2 R UR", "3 R R U", "2 R RU R", "2 D RU"}) {
    EXPECT_EQ(code_for(output), 43) << output;
  }
}

}  // namespace
}  // namespace chessroute::problems
