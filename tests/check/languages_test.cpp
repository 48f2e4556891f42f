// Sources in each language, as learners save them.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "check/core/java.hpp"
#include "check/core/source.hpp"
#include "check/runner.hpp"
#include "helpers.hpp"

namespace chessroute::check {
namespace {

using testing::HasSubstr;

/// `나이트 똠` in CP949. The last syllable is one that EUC-KR lacks.
constexpr const char* cp949_words = "\xB3\xAA\xC0\xCC\xC6\xAE \x8C\x63";

TEST(SourceText, BecomesUtf8WithNoMark) {
  EXPECT_EQ(source_as_utf8("\xEF\xBB\xBF// 말", from_cp949), "// 말");
  EXPECT_EQ(source_as_utf8(std::string_view("\xFF\xFE#\0\xD0\xB9", 6), from_cp949), "#말");
  EXPECT_EQ(source_as_utf8(cp949_words, from_cp949), "나이트 똠");
  EXPECT_EQ(source_as_utf8("// caf\xE9\n", from_cp949), "// café\n");
}

TEST(JavaNames, ComeFromTheCodeAndNotFromCommentsOrStrings) {
  const JavaNames names = java_names(R"(/* package no; */ package a . b; // public class No {
      import java.util.*;
      class Node { public String s = "} public class No \" {"; char c = '{'; }
      @SuppressWarnings({"all"}) public final class 나이트<T> {
        public static class Inner { Object o = Node.class; }
        public static void main(String... words) {}
      })");
  EXPECT_EQ(names.file, "나이트");
  EXPECT_EQ(names.main, "a.b.나이트");
}

TEST(JavaNames, FindMainWhereverItIs) {
  EXPECT_EQ(java_names("class A {} class B { static public void main(String[] a) {} }").main, "B");
  EXPECT_EQ(java_names("class A { static class B { void main() {} } }").main, "A$B");
  EXPECT_EQ(java_names("class A { void main() {} } class Main { void main() {} }").main, "Main");
  EXPECT_EQ(java_names("class A { /* void main").main, std::nullopt);
}

struct Sample {
  const char* name;
  const char* file;
  const char* compiler;
  const char* comment;
  const char* seconds;
};

class Languages : public testing::TestWithParam<Sample> {
 protected:
  void SetUp() override {
    if (support::run_program({"env", GetParam().compiler, "--version"}).code != 0) {
      GTEST_SKIP() << GetParam().compiler << " is not installed";
    }
  }

  /// Saves the text under a name that a shell would mangle.
  [[nodiscard]] std::string saved(const std::string& text) const {
    const std::string extension = std::filesystem::path(GetParam().file).extension();
    return dir_.write("나이트의 '이동' $(1) {0}" + extension, text);
  }

  const std::string correct = support::read_file(standalone(GetParam().file));

 private:
  support::TempDir dir_;
};

void PrintTo(const Sample& sample, std::ostream* out) { *out << sample.name; }

INSTANTIATE_TEST_SUITE_P(Slow, Languages,
                         testing::Values(Sample{"C", "knight.c", "gcc", "//", "1"},
                                         Sample{"Cpp", "knight.cpp", "g++", "//", "1"},
                                         Sample{"Java", "Main.java", "javac", "//", "3"},
                                         Sample{"Python", "knight.py", "python3", "#", "5"},
                                         Sample{"JavaScript", "knight.js", "node", "//", "5"},
                                         Sample{"Rust", "knight.rs", "rustc", "//", "1"}),
                         testing::PrintToStringParamName());

constexpr const char* two_cases = "2  8 0 0 7 7  4 0 0 0 3";

TEST_P(Languages, BuildsASourceWithCp949CommentsAndGivesItTheLanguagesTime) {
  const std::string comment = GetParam().comment + std::string(" coding: cp949 ") + cp949_words;
  const support::Outcome outcome = check_on(two_cases, {saved(comment + "\r\n" + correct)});
  EXPECT_EQ(outcome.code, 0) << outcome.out << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr(std::string("of ") + GetParam().seconds + " s allowed"));
}

TEST_P(Languages, ShowsACompileErrorUnderTheUsersFileName) {
  const std::string source = saved(")(\n");
  const support::Outcome outcome = check_on(two_cases, {source, "--format", "json"});
  EXPECT_EQ(outcome.code, 1);
  const auto report = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(report["verdict"], "compile_error");
  EXPECT_THAT(report["stderr"].get<std::string>(), HasSubstr(source));
}

class Sources : public testing::Test {
 protected:
  /// Nothing if the compiler is absent.
  std::optional<support::Outcome> check(const char* name, const std::string& text,
                                        std::vector<std::string> words = {}) {
    words.push_back(dir.write(name, text));
    const support::Outcome outcome = check_on(least_input, words);
    if (outcome.err.find("is not on the PATH") != std::string::npos) return std::nullopt;
    return outcome;
  }

  support::TempDir dir;
};
using SlowSources = Sources;

TEST_F(SlowSources, JavaMayHaveAMarkAPackageAndAnyClassName) {
  std::string text = support::read_file(standalone("Main.java"));
  text.replace(text.find("class Main"), 10, "class BOJ_7562_나이트");
  const auto outcome = check("other.java", "\xEF\xBB\xBFpackage 백준.bfs;\n" + text);
  if (!outcome) GTEST_SKIP() << "javac is not installed";
  EXPECT_EQ(outcome->code, 0) << outcome->out;
}

TEST_F(SlowSources, JavasFullHeapIsTheMemoryLimit) {
  const auto outcome = check(
      "A.java", "class A { public static void main(String[] w) { int[] a = new int[1 << 27]; } }");
  if (!outcome) GTEST_SKIP() << "javac is not installed";
  EXPECT_THAT(outcome->out, HasSubstr("Memory limit exceeded"));
}

TEST_F(SlowSources, JavaScriptMayRecurseDeeply) {
  const auto outcome =
      check("a.js", "const f = (n) => (n ? f(n - 1) + 0 : 0); console.log(f(200000));");
  if (!outcome) GTEST_SKIP() << "node is not installed";
  EXPECT_EQ(outcome->code, 0) << outcome->out;
}

TEST_F(SlowSources, CppMayUseAnyOfTheJudgesStandards) {
  const auto outcome = check("a.cpp",
                             "#include <cstdio>\n#include <variant>\nusing namespace std;\n"
                             "int visit[1];\nint main() { printf(\"%d\", visit[0]); }\n");
  if (!outcome) GTEST_SKIP() << "g++ is not installed";
  EXPECT_EQ(outcome->code, 0) << outcome->out;
}

TEST_F(Sources, AMissingCompilerIsNamed) {
  const auto outcome =
      check_on(least_input, {standalone("Main.java")}, {"PATH=" + dir.path().string()});
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("Java needs javac"));
}

}  // namespace
}  // namespace chessroute::check
