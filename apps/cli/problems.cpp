// `chessroute problems`: the judge problems that `solve`, `check` and `gen` know.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "commands.hpp"
#include "formats/json.hpp"
#include "open_problem.hpp"
#include "output.hpp"
#include "problems/catalogue.hpp"

namespace chessroute::cli {
namespace {

void list_problems_as_json(std::ostream& out, Language language) {
  for (const problems::Problem* problem : problems::all_problems()) {
    const problems::Facts& facts = problem->facts();
    std::vector<std::string> aliases(facts.aliases.size());
    std::transform(facts.aliases.begin(), facts.aliases.end(), aliases.begin(), json_string);
    out << fmt::format(R"({{"id": {}, "aliases": [{}], "title": {}, "judge": {}, "limits": {}, )"
                       R"("seconds": {}, "megabytes": {}}})",
                       json_string(facts.id), fmt::join(aliases, ", "),
                       json_string(facts.title.in(language)), json_string(facts.judge),
                       json_string(facts.limits), facts.seconds, facts.megabytes)
        << '\n';
  }
}

void list_problems_as_text(std::ostream& out, Language language) {
  // The title comes last, since Hangul is wider than it is long.
  using Row = std::array<std::string, 4>;
  std::vector<Row> rows = {{"ID", "JUDGE", "LIMITS", "TITLE"}};
  for (const problems::Problem* problem : problems::all_problems()) {
    const problems::Facts& facts = problem->facts();
    std::string names(facts.id);
    if (!facts.aliases.empty()) names += fmt::format(" ({})", fmt::join(facts.aliases, ", "));
    rows.push_back({names, std::string(facts.judge),
                    fmt::format("{} s, {} MB; {}", facts.seconds, facts.megabytes, facts.limits),
                    std::string(facts.title.in(language))});
  }
  std::array<std::size_t, 3> widths{};
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < widths.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < widths.size(); ++i)
      out << fmt::format("{:{}}  ", row[i], widths[i]);
    out << row.back() << '\n';
  }
}

}  // namespace

const problems::Problem& open_problem(const std::string& argument) {
  return problems::find_problem(argument);
}

int run_problems(const Arguments& arguments) {
  const Format format = output_format(arguments, {Format::text, Format::json});
  const Language language = output_style(arguments).language;
  Output output(arguments.output);
  (format == Format::json ? list_problems_as_json : list_problems_as_text)(output.stream(),
                                                                           language);
  output.commit();
  return exit_answered;
}

}  // namespace chessroute::cli
