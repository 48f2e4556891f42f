// Usage: bench [PATTERN]. Runs the rows whose titles match, and prints them as a table.
#include "harness.hpp"

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <regex>
#include <stdexcept>

#include "baselines/grid.hpp"

namespace bench {
namespace {

struct Row {
  std::string title;
  /// Measures it, and returns the rest of its line in the table.
  std::function<std::string()> measure;
};

std::vector<Row>& all_rows() {
  static std::vector<Row> rows;
  return rows;
}

void run_process(std::vector<std::string> words, const std::string& output) {
  std::vector<char*> argv(words.size() + 1);
  std::transform(words.begin(), words.end(), argv.begin(),
                 [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  unlink(output.c_str());  // Some file systems flush a file that was truncated.
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT,
                                   0644);
  pid_t child = 0;
  int status = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (status != 0 || waitpid(child, &status, 0) < 0 || status != 0)
    throw std::runtime_error(words[0] + " failed");
}

Work process(const char* program, std::vector<std::string> words, const std::string& output) {
  words.insert(words.begin(), program);
  return {[=] { run_process(words, output); }, [=] { return baseline::load_file(output); }};
}

/// Keeps the seconds of each repetition, and prints nothing.
class Timings : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs)
      seconds.push_back(run.real_accumulated_time / static_cast<double>(run.iterations));
  }

  std::vector<double> seconds;
};

/// The least time of each side, over five turns each in alternation. Noise only ever adds time.
std::array<double, 2> time_both(const Pair& pair) {
  std::array<Timings, 2> timings;
  for (int turn = 0; turn < 10; ++turn) {
    const Work& work = turn % 2 == 0 ? pair.ours : pair.baseline;
    benchmark::RegisterBenchmark("work",
                                 [&](benchmark::State& state) {
                                   while (state.KeepRunning()) work.run();
                                 })
        ->UseRealTime()
        ->MinTime(0.05);
    benchmark::RunSpecifiedBenchmarks(&timings.at(turn % 2));
    benchmark::ClearRegisteredBenchmarks();
  }
  for (Timings& side : timings) std::sort(side.seconds.begin(), side.seconds.end());
  return {timings[0].seconds.at(0), timings[1].seconds.at(0)};
}

std::string duration(double seconds) {
  if (seconds < 0.001) return fmt::format("{:.3g} µs", seconds * 1e6);
  return seconds < 1 ? fmt::format("{:.3g} ms", seconds * 1e3) : fmt::format("{:.3g} s", seconds);
}

/// The columns for must and aim, and which of them the figure meets.
std::string standing(double figure, Goal goal) {
  if (goal.must == 0) return "| | |";
  const bool more = goal.kind == Goal::Kind::times_as_fast;
  const auto meets = [&](double bound) { return more ? figure >= bound : figure <= bound; };
  const char* short_of_aim = meets(goal.must) ? "must" : "neither";
  return fmt::format("| {} | {} | {}", goal.must, goal.aim, meets(goal.aim) ? "aim" : short_of_aim);
}

}  // namespace

Work command(std::vector<std::string> arguments) {
  return process(COMMAND_PATH, std::move(arguments), BENCH_DIR "/ours.out");
}

Work baseline_program(std::vector<std::string> arguments) {
  return process(BENCH_DIR "/baseline", std::move(arguments), BENCH_DIR "/baseline.out");
}

Work faster_of(const Work& one, const Work& other) {
  const auto time_of = [](const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work.run();
    return std::chrono::steady_clock::now() - start;
  };
  return time_of(one) <= time_of(other) ? one : other;
}

void add_row(std::string title, Goal goal, std::function<Pair()> prepare) {
  const auto measure = [goal, prepare = std::move(prepare)] {
    const Pair pair = prepare();
    pair.ours.run();
    pair.baseline.run();
    if (pair.ours.answer && pair.baseline.answer && pair.ours.answer() != pair.baseline.answer()) {
      throw std::runtime_error("the answers differ");
    }
    const auto [ours, theirs] = time_both(pair);
    const bool faster = goal.kind == Goal::Kind::times_as_fast;
    const double ratio = faster ? theirs / ours : ours / theirs;
    return fmt::format("{} | {} | {:.{}f}× {} {}", duration(ours), duration(theirs), ratio,
                       ratio < 100 ? 1 + static_cast<int>(ratio < 10) : 0,
                       faster ? "as fast" : "the time", standing(ratio, goal));
  };
  all_rows().push_back({std::move(title), measure});
}

void add_memory_row(std::string title, double must, double aim,
                    std::function<std::vector<std::string>()> arguments) {
  const auto measure = [=, arguments = std::move(arguments)] {
    // A child's peak includes its parent's, so a small program has to be the parent.
    const std::string report = BENCH_DIR "/peak.out";
    std::vector<std::string> words = arguments();
    words.insert(words.begin(), {"time", "-f", "%M", "-o", report, COMMAND_PATH});
    run_process(words, BENCH_DIR "/ours.out");
    const double peak = std::stod(baseline::load_file(report)) / 1024;
    return fmt::format("{:.1f} MiB | | {}", peak, standing(peak, at_most(must, aim)));
  };
  all_rows().push_back({std::move(title), measure});
}

}  // namespace bench

int main(int argc, char** argv) try {
  const std::regex pattern(argc > 1 ? argv[1] : "", std::regex::icase);
  fmt::print(
      "| Work | Ours | Baseline | Ratio | Must | Aim | Meets |\n|---|---|---|---|---|---|---|\n");
  for (const bench::Row& row : bench::all_rows()) {
    if (!std::regex_search(row.title, pattern)) continue;
    fmt::print("| {} | ", row.title);
    std::fflush(stdout);
    fmt::print("{} |\n", row.measure());
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "\nbench: %s\n", error.what());
  return 1;
}
