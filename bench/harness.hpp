// Each benchmark is a row: our work and a baseline's, timed in one run and shown as a ratio.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace bench {

struct Work {
  /// What is timed.
  std::function<void()> run;
  /// What the last run found. Where both sides of a row have one, they must agree.
  std::function<std::string()> answer;
};

struct Goal {
  /// Whether the ratio is the baseline's time over ours, or ours over the baseline's.
  enum class Kind { times_as_fast, times_the_time };

  Kind kind = Kind::times_as_fast;
  /// Zero for a row that is only for information.
  double must = 0;
  double aim = 0;
};

inline Goal faster(double must, double aim) { return {Goal::Kind::times_as_fast, must, aim}; }
inline Goal at_most(double must, double aim) { return {Goal::Kind::times_the_time, must, aim}; }

struct Pair {
  Work ours;
  Work baseline;
};

/// Adds a row. `prepare` is called, untimed, only if the row is to run.
void add_row(std::string title, Goal goal, std::function<Pair()> prepare);

/// Adds a row for the peak memory of one run of the command, in MiB.
void add_memory_row(std::string title, double must, double aim,
                    std::function<std::vector<std::string>()> arguments);

/// Calls `add` before `main`, so that a file of rows needs no list to name it.
struct Rows {
  explicit Rows(void (*add)()) { add(); }
};

/// A whole process of the command, or of the baselines' program. Its output is its answer.
Work command(std::vector<std::string> arguments);
Work baseline_program(std::vector<std::string> arguments);

/// Whichever takes less time, in one run of each.
Work faster_of(const Work& one, const Work& other);

/// The same work, with no answer to compare.
inline Work unchecked(Work work) { return {std::move(work.run), {}}; }

/// A call in this process. `describe` turns its last result into the answer, untimed.
template <class Call, class Describe>
Work call(Call act, Describe describe) {
  const auto result = std::make_shared<std::optional<decltype(act())>>();
  return {[=] {
            result->reset();
            result->emplace(act());
          },
          [=] { return describe(result->value()); }};
}

}  // namespace bench
