#include "check/program.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chessroute/error.hpp>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "check/source_text.hpp"
#include "text/text.hpp"
#include "words/check.hpp"
#include "words/routes.hpp"

namespace chessroute::check {
namespace {

namespace fs = std::filesystem;
using Command = std::vector<std::string>;

constexpr std::size_t max_source_bytes = 16 * megabyte;
constexpr Bounds compiler_bounds{60, 4096 * megabyte, 64 * megabyte};

/// In a command, `{copy}` is the source in `{folder}`, `{main}` is Java's class to run, and
/// `{heap}` and `{stack}` are megabytes (`{stack_kb}` kilobytes).
struct Toolchain {
  std::string_view language;
  std::vector<std::string_view> extensions;
  /// Tried in turn until one works. If none does, the first one's errors are shown.
  std::vector<Command> builds;
  Command run = {"{folder}/program"};
  /// Debian's package.
  std::string_view package;
  /// A command that starts with one of these names gets this language's limits.
  std::vector<std::string_view> interpreters;
  /// A limit of t seconds becomes `time_factor` * t + `extra_seconds`.
  int time_factor = 1;
  int extra_seconds = 0;
  int spare_megabytes = 0;
};

Command gnu_build(const char* compiler, const char* standard) {
  return {compiler, standard,           "-O2",    "-w", "-DONLINE_JUDGE", "-DBOJ",
          "-o",     "{folder}/program", "{copy}", "-lm"};
}

const std::vector<Toolchain>& toolchains() {
  static const std::vector<Toolchain> all = {
      {.language = "C",
       .extensions = {".c"},
       .builds = {gnu_build("gcc", "-std=gnu17")},
       .package = "gcc"},
      // Judges offer several standards, and a global named `visit` compiles only before C++17.
      {.language = "C++",
       .extensions = {".cpp", ".cc", ".cxx", ".c++"},
       .builds = {gnu_build("g++", "-std=gnu++17"), gnu_build("g++", "-std=gnu++20"),
                  gnu_build("g++", "-std=gnu++14")},
       .package = "g++"},
      {.language = "Java",
       .extensions = {".java"},
       .builds = {{"javac", "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                   "-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".", "{copy}"}},
       .run = {"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xmx{heap}m", "-Xss{stack}m",
               "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", "{folder}", "{main}"},
       .package = "default-jdk-headless",
       .interpreters = {"java"},
       .time_factor = 2,
       .extra_seconds = 1,
       .spare_megabytes = 96},
      {.language = "Python",
       .extensions = {".py"},
       .builds = {{"python3", "-m", "py_compile", "{copy}"}},
       .run = {"python3", "{copy}"},
       .package = "python3",
       .interpreters = {"python", "pypy"},
       .time_factor = 3,
       .extra_seconds = 2},
      {.language = "JavaScript",
       .extensions = {".js", ".mjs", ".cjs"},
       .builds = {{"node", "--check", "{copy}"}},
       .run = {"node", "--max-old-space-size={heap}", "--stack-size={stack_kb}", "{copy}"},
       .package = "nodejs",
       .interpreters = {"node", "nodejs"},
       .time_factor = 3,
       .extra_seconds = 2,
       .spare_megabytes = 96},
      {.language = "Rust",
       .extensions = {".rs"},
       .builds = {{"rustc", "--edition=2021", "-O", "-Awarnings", "-o", "{folder}/program",
                   "{copy}"}},
       .package = "rustc"},
  };
  return all;
}

const Toolchain& toolchain_of_source(const std::string& source) {
  const std::string extension = to_lower(fs::path(source).extension().string());
  std::vector<std::string_view> known;
  for (const Toolchain& tools : toolchains()) {
    if (std::count(tools.extensions.begin(), tools.extensions.end(), extension) > 0) return tools;
    known.push_back(tools.extensions[0]);
  }
  throw Error(fmt::format("a source's name must end in one of {}; give any other program as a "
                          "command after --",
                          fmt::join(known, " ")),
              {source});
}

Toolchain toolchain_of_command(const std::string& program) {
  std::string name = fs::path(program).filename();
  name.erase(name.find_last_not_of("0123456789.") + 1);  // As in `python3.11`.
  for (const Toolchain& tools : toolchains()) {
    if (std::count(tools.interpreters.begin(), tools.interpreters.end(), name) > 0) return tools;
  }
  return {};
}

void require_installed(const Toolchain& tools, const std::string& name) {
  const char* const set = std::getenv("PATH");
  for (std::string_view path = set != nullptr ? set : "/usr/bin:/bin"; !path.empty();) {
    const std::string_view folder = path.substr(0, path.find(':'));
    if (access((fs::path(folder) / name).c_str(), X_OK) == 0) return;
    path.remove_prefix(std::min(folder.size() + 1, path.size()));
  }
  throw Error(fmt::format("{} needs {}, which is not on the PATH; on Debian, install {}",
                          tools.language, name, tools.package));
}

Program with_limits(const Toolchain& tools, const problems::Facts& facts, const Options& options) {
  return {
      .limits = {options.seconds.value_or(tools.time_factor * facts.seconds + tools.extra_seconds),
                 options.megabytes.value_or(facts.megabytes)},
      .spare_megabytes = tools.spare_megabytes};
}

/// Returns what the compiler said if it failed.
std::optional<std::string> compile(Pool& pool, const Job& job, const Options& options) {
  store_file(job.files / stdin_file, "");
  pool.start(0, job);
  std::optional<Pool::Finished> finished;
  while (!(finished = pool.wait())) {
    if (options.progress) options.progress(words::check_building, 0, 0);
  }
  if (finished->ending.clean()) return std::nullopt;
  std::string said = load_file(job.files / stdout_file, 16'384);
  if (finished->ending.signal != 0) {
    said += fmt::format("{} was stopped after {:.0f} s, with {} MB in use\n", job.command[0],
                        finished->ending.seconds, finished->ending.memory_bytes / megabyte);
  }
  return said;
}

Program build_source(Pool& pool, const problems::Facts& facts, const Options& options) {
  const std::string& source = *options.source;
  const std::string bytes = load_file(source, max_source_bytes + 1);
  const Toolchain& tools = toolchain_of_source(source);
  if (bytes.size() > max_source_bytes) throw Error("the limit on a source is 16 MiB", {source});
  require_installed(tools, tools.builds[0][0]);
  if (!tools.interpreters.empty()) require_installed(tools, tools.run[0]);

  // The copy's plain name suits every compiler, and hides no module as `queue.py` would.
  const std::string text = source_as_utf8(bytes);
  const JavaNames names = tools.language == "Java" ? java_names(text) : JavaNames{"main", ""};
  const fs::path folder = pool.root() / "build";
  fs::create_directory(folder);
  Program program = with_limits(tools, facts, options);
  program.source = source;
  program.copy = folder / (names.file + to_lower(fs::path(source).extension().string()));
  store_file(program.copy, text);
  // In the C locale, Java can neither write nor find a class with a Hangul name.
  program.environment = {"LC_ALL=C.UTF-8"};

  // A virtual machine must notice that its stack is full before the system does.
  const std::int64_t stack = std::clamp<std::int64_t>(program.stack_megabytes() / 2, 1, 64);
  const auto filled = [&](Command command) {
    for (std::string& word : command) {
      word = fmt::format(fmt::runtime(word), fmt::arg("folder", folder.string()),
                         fmt::arg("copy", program.copy), fmt::arg("main", names.main.value_or("")),
                         fmt::arg("heap", program.limits.megabytes), fmt::arg("stack", stack),
                         fmt::arg("stack_kb", stack * 1024));
    }
    return command;
  };
  Job job{{}, program.environment, folder, pool.folder(0), compiler_bounds, true};
  job.environment.push_back("TMPDIR=" + folder.string());
  for (const Command& build : tools.builds) {
    job.command = filled(build);
    const std::optional<std::string> said = compile(pool, job, options);
    if (!said) {
      program.compile_error.reset();
      break;
    }
    if (!program.compile_error) program.compile_error = program.in_users_terms(*said);
  }
  if (!program.compile_error && !names.main) {
    program.compile_error = source + ": no class has a method `public static void main`\n";
  }
  if (!program.compile_error) program.command = filled(tools.run);
  return program;
}

}  // namespace

std::string Program::in_users_terms(std::string message) const {
  if (copy.empty()) return message;
  for (std::size_t at = 0; (at = message.find(copy, at)) != std::string::npos;
       at += source.size()) {
    message.replace(at, copy.size(), source);
  }
  return message;
}

Program prepare_program(Pool& pool, const problems::Facts& facts, const Options& options) {
  if (options.source) return build_source(pool, facts, options);
  Program program = with_limits(toolchain_of_command(options.command[0]), facts, options);
  program.command = options.command;
  return program;
}

}  // namespace chessroute::check
