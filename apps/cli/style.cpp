// The half of output.hpp that decides how a result should look.
#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chessroute/error.hpp>
#include <cstdlib>
#include <filesystem>
#include <vector>

#include "output.hpp"
#include "text/text.hpp"

namespace chessroute::cli {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

/// The index of a flag's value among its choices.
std::size_t choice(const char* flag, const std::string& value,
                   const std::vector<std::string_view>& choices) {
  const auto found = std::find(choices.begin(), choices.end(), to_lower(value));
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  throw Error(fmt::format("must be {} here, not {}", fmt::join(choices, " or "), cite(value)),
              {flag});
}

bool is_korean_locale() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string_view locale = variable(name);
    if (!locale.empty()) return locale.substr(0, locale.find_first_of("_.-")) == "ko";
  }
  return false;
}

}  // namespace

Format output_format(const Arguments& arguments, std::initializer_list<Format> allowed) {
  constexpr std::array<std::string_view, 3> all = {"text", "json", "svg"};
  std::vector<std::string_view> names;
  for (const Format format : allowed) names.push_back(all.at(static_cast<std::size_t>(format)));
  if (arguments.format) return allowed.begin()[choice("--format", *arguments.format, names)];
  const std::string extension =
      to_lower(std::filesystem::path(arguments.output.value_or("")).extension().string());
  // A name that promises a picture or a page must not get plain text.
  for (const char* promised : {".json", ".svg", ".png", ".jpg", ".jpeg", ".gif", ".pdf", ".html"}) {
    if (extension == promised) return allowed.begin()[choice("-o", extension.substr(1), names)];
  }
  if (extension == ".jsonl") return allowed.begin()[choice("-o", "json", names)];
  return *allowed.begin();
}

render::Style output_style(const Arguments& arguments) {
  render::Style style{.title = arguments.title.value_or("")};
  if (arguments.language ? choice("--lang", *arguments.language, {"en", "ko"}) == 1
                         : is_korean_locale()) {
    style.language = Language::korean;
  }
  const bool terminal = arguments.output.value_or("-") == "-" && isatty(STDOUT_FILENO) != 0;
  const std::size_t colour =
      choice("--color", arguments.colour.value_or("auto"), {"auto", "always", "never"});
  const bool welcome = terminal && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  style.colour = colour == 0 ? welcome : colour == 1;
  winsize size{};
  if (terminal && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    style.width = size.ws_col;
  return style;
}

}  // namespace chessroute::cli
