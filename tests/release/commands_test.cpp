// commands.jsonl holds commands, with the exit code and the JSON that release 0.1 gave for each.
// Every field must still be there, with the same value. New fields may stand beside them.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace {

using Json = nlohmann::json;

void expect_field(const std::string& name, const Json& released, const Json& now) {
  if (name == "route" && released.is_array()) {
    // Which of the best routes is shown may change, but not its length or its ends.
    ASSERT_EQ(now.size(), released.size());
    EXPECT_EQ(now.back().at("square"), released.back().at("square"));
    EXPECT_TRUE(now.back().contains("piece"));
  } else if (name == "error" || name == "reason") {
    EXPECT_TRUE(now.is_string());  // Words for people may change.
  } else {
    EXPECT_EQ(now, released) << name;
  }
}

TEST(Release, CommandsGiveTheSameFields) {
  std::istringstream file(
      support::read_file(support::source_dir() / "tests/release/commands.jsonl"));
  int commands = 0;
  for (std::string line; std::getline(file, line); ++commands) {
    const Json entry = Json::parse(line);
    SCOPED_TRACE(entry["arguments"].dump());
    const support::Outcome outcome = support::run(
        entry["arguments"].get<std::vector<std::string>>(), entry["input"].get<std::string>());
    EXPECT_EQ(outcome.code, entry["code"]) << outcome.err;
    std::istringstream printed(outcome.out);
    for (const Json& released : entry["lines"]) {
      Json now;
      printed >> now;
      for (const auto& field : released.items()) {
        ASSERT_TRUE(now.contains(field.key())) << field.key();
        expect_field(field.key(), field.value(), now[field.key()]);
      }
    }
  }
  EXPECT_GT(commands, 20);
}

}  // namespace
