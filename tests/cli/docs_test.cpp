// The examples in the README and the docs are run. A `console` block must print what it shows, and
// each call of the command in one of the README's `sh` blocks must succeed.
#include <gtest/gtest.h>

#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace {

/// The lines of each block in that language. A line that ends in a backslash is joined to the next.
std::vector<std::vector<std::string>> blocks_in(const std::filesystem::path& page,
                                                const std::string& language) {
  std::istringstream text(support::read_file(page));
  std::vector<std::vector<std::string>> blocks;
  bool inside = false;
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with("```")) {
      inside = line == "```" + language;
      if (inside) blocks.emplace_back();
    } else if (inside && !blocks.back().empty() && blocks.back().back().ends_with('\\')) {
      blocks.back().back() += '\n' + line;
    } else if (inside) {
      blocks.back().push_back(line);
    }
  }
  return blocks;
}

/// Runs a line of shell in a scratch folder, where both names stand for the build under test.
support::Outcome run_example(const std::string& line, const support::TempDir& dir) {
  const std::string prelude = R"(export LC_ALL=C; cd "$1"; ln -sfn "$2/examples" examples; exec 2>&1
                                 chessroute() { "$0" "$@"; }; scripts/run() { "$0" "$@"; }; )";
  return support::run_program(
      {"bash", "-c", prelude + line, support::command_path(), dir.path(), support::source_dir()});
}

void expect_to_print_what_it_shows(const std::vector<std::string>& block) {
  const support::TempDir dir;
  for (auto line = block.begin(); line != block.end();) {
    ASSERT_TRUE(line->starts_with("$ ")) << *line;
    const std::string command = line->substr(2);
    std::string shown;
    while (++line != block.end() && !line->starts_with("$ ")) shown += *line + '\n';
    EXPECT_EQ(run_example(command, dir).out, shown) << command;
  }
}

TEST(PosixDocs, ShowWhatTheCommandPrints) {
  std::vector<std::filesystem::path> pages{support::source_dir() / "README.md"};
  for (const auto& entry : std::filesystem::directory_iterator(support::source_dir() / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  EXPECT_FALSE(blocks_in(pages[0], "console").empty());
  for (const std::filesystem::path& page : pages) {
    SCOPED_TRACE(page);
    for (const auto& block : blocks_in(page, "console")) expect_to_print_what_it_shows(block);
  }
}

TEST(SlowPosixReadme, HasShellExamplesThatSucceed) {
  const support::TempDir dir;
  // What the reader would have written: correct programs for boj-7562, such as Main.java.
  std::filesystem::copy(support::source_dir() / "tests/check/solutions/standalone", dir.path());
  const bool has_java = support::run_program({"bash", "-c", "command -v javac"}).code == 0;
  int examples = 0;
  for (const auto& block : blocks_in(support::source_dir() / "README.md", "sh")) {
    for (const std::string& line : block) {
      const std::string program = line.substr(0, line.find(' '));
      if (program.starts_with("scripts/")) {
        EXPECT_TRUE(std::filesystem::exists(support::source_dir() / program)) << line;
      }
      if (program != "scripts/run" && program != "chessroute") continue;
      if (!has_java && line.find(".java") != std::string::npos) continue;
      const support::Outcome outcome = run_example(line, dir);
      EXPECT_EQ(outcome.code, 0) << line << '\n' << outcome.out;
      ++examples;
    }
  }
  EXPECT_GT(examples, 0);
}

}  // namespace
