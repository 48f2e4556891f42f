#include "check/check.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "check/judge.hpp"
#include "problems/shrink.hpp"
#include "words/check.hpp"
#include "words/problems.hpp"
#include "words/routes.hpp"

namespace chessroute::check {
namespace {

using problems::Input;

/// The stages of one check, once the program is built.
class Checker {
 public:
  Checker(Judge judge, const problems::Problem& problem, const Options& options)
      : judge_(judge), problem_(problem), options_(options) {}

  /// Runs the tests until one fails, and counts those before it in the report.
  std::optional<Hit> run_tests(const std::vector<problems::Test>& tests, Report& report) {
    std::vector<std::pair<double, std::int64_t>> usage(tests.size());
    std::size_t reached = 0;
    Scan scan{.end = tests.size(),
              .input = [&](std::size_t index) { return tests[reached = index].input; },
              .is_hit =
                  [&](std::size_t index, const Trial& trial) {
                    usage[index] = {trial.seconds, trial.memory_bytes};
                    return trial.verdict != Verdict::accepted;
                  },
              .tick = [&] { tell(words::check_testing, reached + 1, tests.size()); }};
    std::optional<Hit> hit;
    while ((hit = judge_.first_hit(scan)) && hit->trial.verdict == Verdict::time_limit) {
      // The run beside it may have slowed it down.
      Scan again = scan;
      again.first = hit->index;
      scan.first = again.end = hit->index + 1;
      if ((hit = judge_.first_hit(again))) break;
    }
    report.planned = tests.size();
    report.passed = hit ? hit->index : tests.size();
    for (std::size_t index = 0; index < report.passed; ++index) {
      report.seconds = std::max(report.seconds, usage[index].first);
      report.memory_bytes = std::max(report.memory_bytes, usage[index].second);
    }
    return hit;
  }

  /// Returns whether it got to an input that no step makes smaller.
  bool shrink(Trial& failing) {
    const std::chrono::duration<double> budget(options_.shrink_seconds);
    deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(budget);
    for (bool shrunk = true; shrunk;) {
      shrunk = false;
      for (const problems::ShrinkStep step : problem_.facts().shrink) {
        shrunk = apply(step, failing) || shrunk;
        if (Clock::now() >= deadline_) return false;
      }
    }
    return true;
  }

  /// Whether the input has several cases, and each that may be at fault passes alone.
  bool needs_earlier_case(const Failure& failure) {
    const Trial& trial = failure.trial;
    const bool crashes = trial.verdict == Verdict::runtime_error;
    if (trial.input.size() < 2 || !(crashes || failure.mismatch)) return false;
    // A problem with several cases asks one question in each.
    const bool known = !crashes && failure.mismatch->question.has_value();
    const std::size_t first = known ? *failure.mismatch->question : 0;
    if (known ? first == 0 : trial.input.size() > 8) return false;
    return !judge_.first_hit(
        {.first = first,
         .end = known ? first + 1 : trial.input.size(),
         .input = [&](std::size_t index) { return Input{trial.input[index]}; },
         .is_hit = [](std::size_t, const Trial& run) { return run.verdict != Verdict::accepted; }});
  }

 private:
  /// One pass over a step's edits. After an edit works, the pass goes on from the same place in the
  /// new list, since the bolder edits before it have only just failed.
  bool apply(problems::ShrinkStep step, Trial& failing) {
    std::vector<problems::Edit> edits = step(failing.input);
    const bool slow = failing.verdict == Verdict::time_limit;
    Scan scan{.end = edits.size(),
              .input = [&](std::size_t index) { return untried(failing, edits[index]); },
              .is_hit =
                  [&](std::size_t, const Trial& trial) {
                    if (trial.verdict == failing.verdict) return true;
                    misses_.insert(fingerprint(trial.input_text));
                    return false;
                  },
              .alone = slow,
              // An input on the very edge of the limit would pass when they tried it.
              .patience = slow ? 1.25 : 1,
              .deadline = deadline_,
              .tick = [&] { tell(words::check_shrinking, failing.input_text.size(), 0); }};
    bool shrunk = false;
    while (std::optional<Hit> hit = judge_.first_hit(scan)) {
      failing = std::move(hit->trial);
      edits = step(failing.input);
      scan.first = hit->index;
      scan.end = edits.size();
      shrunk = true;
    }
    return shrunk;
  }

  [[nodiscard]] std::optional<Input> untried(const Trial& failing,
                                             const problems::Edit& edit) const {
    std::optional<Input> input = problems::edited(problem_, failing.input, edit);
    if (!input) return std::nullopt;
    // A format may leave out what the edit changed.
    const std::string text = problem_.write(*input);
    if (text == failing.input_text || misses_.contains(fingerprint(text))) return std::nullopt;
    return input;
  }

  static std::size_t fingerprint(const std::string& text) { return std::hash<std::string>()(text); }

  void tell(Phrase stage, std::size_t done, std::size_t total) const {
    if (options_.progress) options_.progress(stage, done, total);
  }

  Judge judge_;
  const problems::Problem& problem_;
  const Options& options_;
  Clock::time_point deadline_;
  /// The inputs that did not fail in the same way.
  std::set<std::size_t> misses_;
};

}  // namespace

Report check_program(const problems::Problem& problem, const Options& options) {
  Pool pool;
  const std::vector<problems::Test> tests = options.tests();
  const Program program = prepare_program(pool, problem.facts(), options);
  Report report{.limits = program.limits, .shrink_seconds = options.shrink_seconds};
  if (program.compile_error) {
    report.verdict = Verdict::compile_error;
    report.compiler_output = *program.compile_error;
    return report;
  }

  Checker checker(Judge(pool, problem, program), problem, options);
  std::optional<Hit> hit = checker.run_tests(tests, report);
  if (!hit) return report;

  Failure failure{tests[hit->index].name, std::move(hit->trial)};
  failure.minimal = checker.shrink(failure.trial);
  report.verdict = failure.trial.verdict;
  if (report.verdict == Verdict::wrong_answer) {
    failure.mismatch = problems::first_mismatch(problem, failure.trial.input, failure.trial.got);
    failure.hint = failure.mismatch->hint;
  }
  // A missing line break, too, shows only with a second case; but then the layout is the cause.
  const bool layout = failure.hint.english == words::hint_spacing.english ||
                      failure.hint.english == words::hint_text_around.english;
  if (!layout && checker.needs_earlier_case(failure)) failure.hint = words::hint_earlier_case;
  report.failure = std::move(failure);
  return report;
}

}  // namespace chessroute::check
