#include "arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <chessroute/error.hpp>
#include <string_view>

#include "commands.hpp"
#include "output.hpp"
#include "text/text.hpp"

namespace chessroute::cli {

namespace {

/// Declares the options of one command. Each value is kept as text, since CLI11 reads 010 as 8.
class Options {
 public:
  Options(CLI::App& app, Arguments& arguments) : app_(&app), to_(&arguments) {}

  Options& flag(const char* name, bool Arguments::*field, const char* help) {
    app_->add_flag(name, to_->*field, std::string(help))->group(group_);
    return *this;
  }

  Options& text(const char* name, const char* type, Arguments::Text Arguments::*field,
                const char* help) {
    const auto store = [value = &(to_->*field)](const std::string& text) { *value = text; };
    app_->add_option_function<std::string>(name, store, help)->type_name(type)->group(group_);
    return *this;
  }

  /// An option that repeats, with one value each time, or the positional arguments.
  Options& list(const char* name, const char* type, Arguments::List Arguments::*field,
                const char* help) {
    CLI::Option* option = app_->add_option(name)->description(help)->type_name(type)->group(group_);
    option->each([values = &(to_->*field)](const std::string& text) { values->push_back(text); });
    option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (option->get_positional()) option->expected(1, -1)->allow_extra_args()->required();
    return *this;
  }

  Options& problem() {
    app_->add_option("PROBLEM", to_->problem, "Its id, such as boj-7562; 'problems' lists them")
        ->type_name("")
        ->required();
    return *this;
  }

  Options& file() {
    app_->add_option("FILE", to_->file, "The input; standard input if it is missing or -")
        ->type_name("");
    return *this;
  }

  Options& board() {
    group_ = "Board";
    return text("--size", "N", &Arguments::size, "Rows and columns: 1 to 10^18, or inf (default 8)")
        .text("--rows", "R", &Arguments::rows, "Rows alone")
        .text("--cols", "C", &Arguments::cols, "Columns alone")
        .text("--fen", "FEN", &Arguments::fen, "A position; the piece on the start square moves")
        .flag("--safe", &Arguments::safe, "With --fen, avoid the squares that the enemy attacks")
        .text("--map", "FILE", &Arguments::map, "A Moving AI map, or a grid of . and # or 0 and 1")
        .list("--piece", "PIECE", &Arguments::pieces,
              "A name, Betza string or a:b; repeat to allow switches")
        .list("--wall", "SQUARE", &Arguments::walls,
              "No piece lands there, and no rider passes; repeats")
        .list("--avoid", "SQUARE", &Arguments::avoided, "No piece lands there; repeats");
  }

  Options& output(const char* formats) {
    group_ = "Output";
    text("--format", formats, &Arguments::format, "What to print")
        .text("-o,--output", "FILE", &Arguments::output,
              "Write there; the extension picks the format")
        .text("--color", "auto|always|never", &Arguments::colour, "Auto honours NO_COLOR")
        .text("--lang", "en|ko", &Arguments::language, "The default follows the locale");
    if (std::string_view(formats).ends_with("svg"))
      text("--title", "TEXT", &Arguments::title, "The picture's title");
    return *this;
  }

 private:
  CLI::App* app_;
  Arguments* to_;
  const char* group_ = "Options";
};

struct Entry {
  const char* name;
  Command run;
  const char* summary;
  const char* examples;
  void (*declare)(Options&);
};

constexpr const char* squares_help = "a1, or row,col from 0 at the top left";

constexpr auto entries = std::to_array<Entry>({
    {"route", run_route, "The best route through some squares",
     "  chessroute route a1 h8\n"
     "  chessroute route 0,0 30,50 --size 100 --piece camel --count\n"
     "  chessroute route b1 c3 d4 f7 --any-order -o route.svg\n"
     "  chessroute route h8 a1 --fen '7N/8/8/3q4/8/8/8/8' --safe",
     [](Options& options) {
       options.list("SQUARE", "", &Arguments::squares, squares_help)
           .flag("--any-order", &Arguments::any_order,
                 "Collect the squares after the first in any order")
           .flag("--count", &Arguments::count, "Count the best routes")
           .flag("--all", &Arguments::all, "List every best route, one a line")
           .flag("--no-route", &Arguments::no_route,
                 "Leave the route out; in SVG, that is the puzzle")
           .board()
           .output("text|json|svg");
     }},
    {"distances", run_distances, "The distance from one square to every other",
     "  chessroute distances a1\n"
     "  chessroute distances 0,0 --size inf --within 10 --summary\n"
     "  chessroute distances 5,5 --map city.map --piece king -o heat.svg",
     [](Options& options) {
       options.list("SQUARE", "", &Arguments::squares, squares_help)
           .flag("--summary", &Arguments::summary, "Only how many squares lie at each distance")
           .text("--within", "MOVES", &Arguments::within, "Stop after this many moves")
           .board()
           .output("text|json|svg");
     }},
    {"verify", run_verify, "Whether your own route is legal, and a best one",
     "  chessroute verify a1 b3 c5 d7 f8 g6 h8\n"
     "  chessroute verify a1 a8 h8 --piece rook --visit a8",
     [](Options& options) {
       options.list("SQUARE", "", &Arguments::squares, "The route, square by square")
           .list("--visit", "SQUARE", &Arguments::visit, "A square that it must stop on; repeats")
           .flag("--any-order", &Arguments::any_order, "Those squares may come in any order")
           .board()
           .output("text|json");
     }},
    {"batch", run_batch, "Many queries, as JSON Lines in and out",
     R"(  echo '{"visit": ["a1", "h8"], "count": true}' | chessroute batch)"
     "\n"
     "  chessroute batch queries.jsonl --map city.map --piece king",
     [](Options& options) { options.file().board().output("json"); }},
    {"solve", run_solve, "The judge's output for an input of a judge problem",
     "  chessroute solve boj-7562 input.txt\n"
     "  chessroute solve 16952 input.txt --explain --lang ko",
     [](Options& options) {
       options.problem()
           .file()
           .flag("--explain", &Arguments::explain, "Tell the best route, a step a line")
           .text("--case", "K", &Arguments::case_number, "Only this case, from 1")
           .flag("--no-route", &Arguments::no_route, "Leave the route out")
           .flag("--strict", &Arguments::strict, "Enforce the judge's own limits, and plain ASCII")
           .output("text|json|svg");
     }},
    {"check", run_check, "The smallest input on which your program fails",
     "  chessroute check boj-7562 Main.java\n"
     "  chessroute check 16952 --save failing.in -- ./a.out",
     [](Options& options) {
       options.problem()
           .text("SOURCE", "", &Arguments::source,
                 "C, C++, Java, Python, JavaScript or Rust; or a command after --")
           .text("--seed", "N", &Arguments::seed, "Picks the random tests")
           .text("--input", "FILE|DIR", &Arguments::input, "Run saved inputs instead")
           .text("--save", "FILE", &Arguments::save, "Keep the failing input")
           .text("--time-limit", "SECONDS", &Arguments::time_limit, "The default is the judge's")
           .text("--memory-limit", "MB", &Arguments::memory_limit, "The default is the judge's")
           .output("text|json");
     }},
    {"gen", run_gen, "A valid input for a judge problem, or a suite of tests",
     "  chessroute gen boj-16952 --seed 7 --scale max\n"
     "  chessroute gen boj-7562 --suite test",
     [](Options& options) {
       options.problem()
           .text("--seed", "N", &Arguments::seed, "The same seed gives the same input everywhere")
           .text("--scale", "min|small|max", &Arguments::scale, "How large an input")
           .text("--suite", "DIR", &Arguments::suite, "Write NAME.in and NAME.out pairs there")
           .output("text");
     }},
    {"pieces", run_pieces, "The pieces that have names, with their Betza strings",
     "  chessroute pieces", [](Options& options) { options.output("text|json"); }},
    {"problems", run_problems, "The judge problems, with their limits", "  chessroute problems",
     [](Options& options) { options.output("text|json"); }},
});

constexpr const char* overview = R"(Examples:
  chessroute route a1 h8
  chessroute solve boj-7562 input.txt --explain
  chessroute check boj-7562 Main.java

'chessroute COMMAND --help' shows a command's options.
Exit codes: 0 answered, 1 the answer is no, 2 bad input or a limit.)";

void require_command(const std::string& word) {
  std::vector<std::string_view> names;
  for (const Entry& entry : entries) {
    if (word == entry.name) return;
    names.emplace_back(entry.name);
  }
  const std::string meant(closest(word, names));
  throw Error("unknown command " + cite(word) + "; " +
              (meant.empty() ? "'chessroute --help' lists them" : "did you mean '" + meant + "'?"));
}

void print(const std::string& text) {
  Output output(std::nullopt);
  output.stream() << text;
  output.commit();
}

}  // namespace

Arguments parse_arguments(std::vector<std::string> words) {
  if (words.empty()) throw Error("a command is needed, such as 'route a1 h8'; --help lists them");
  if (words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const std::string name = words[0];
  if (!name.starts_with('-')) require_command(name);

  Arguments arguments;
  const auto dashes = std::find(words.begin(), words.end(), "--");
  if (name == "check" && dashes != words.end()) {
    arguments.program.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  } else if (dashes != words.end() && name != "solve" && name != "batch") {
    words.erase(dashes);  // No square needs it, and CLI11 would take only one after it.
  }

  CLI::App app("Exact shortest routes for chess pieces.", "chessroute");
  app.set_version_flag("--version", "chessroute " CHESSROUTE_VERSION);
  app.get_formatter()->column_width(28);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.require_subcommand(1);
  for (const Entry& entry : entries) {
    CLI::App* command = app.add_subcommand(entry.name, entry.summary)->group("Commands");
    if (name != entry.name) continue;
    Options options(*command->footer(std::string("Examples:\n") + entry.examples), arguments);
    entry.declare(options);
    command->allow_extras();
    arguments.command = entry.run;
  }
  app.footer(overview);

  const std::string hint = arguments.command != nullptr ? name + " --help" : "--help";
  try {
    std::reverse(words.begin(), words.end());
    app.parse(words);
    for (const std::string& extra : app.remaining(true)) {
      if (extra != "--") throw CLI::ParseError("unexpected " + cite(extra), 1);
    }
  } catch (const CLI::CallForVersion& version) {
    print(version.what() + std::string("\n"));
    return {};
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return {};
  } catch (const CLI::ParseError& error) {
    throw Error(error.what() + ("; see 'chessroute " + hint + "'"));
  }
  return arguments;
}

}  // namespace chessroute::cli
